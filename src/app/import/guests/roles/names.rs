//! Which columns hold names, and whose.

use super::column::MOST_VALUES;
use super::{Casting, Column, Role};
use crate::app::import::guests::choices::Offer;
use crate::app::import::guests::phrases::{is_plainly_a_name, is_surname, without_contacts};
use crate::app::import::guests::vocabulary::{InTitle, Title, title};
use crate::app::import::rows::Row;
use crate::name::likeness;
use crate::words::quoted;

const OWN_NAME: [Role; 3] = [Role::Name, Role::FirstName, Role::Surname];
const WHICH: &str = "Which column has the guests' names?";

/// Whose name a title speaks of. Of the first four, the earlier is likelier the guest's own.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Owner {
    Attendee,
    Unsaid,
    Guest,
    /// The title has words that are not known.
    Other,
    Companion,
    Buyer,
}

/// Whether the comma in a cell parts two guests, or follows a surname.
#[derive(Clone, Copy, Default)]
pub(crate) struct Commas {
    /// As in `Nora, Otis`.
    pub(crate) part_words: bool,
    /// As in `Nora Quill, Otis Bramble`.
    pub(crate) part_phrases: bool,
}

/// Whose name it is, and which part.
fn name_in(title: &Title) -> Option<(Owner, Role)> {
    use InTitle::*;
    let says_name = title.has_any(&[Name, Names, Full]);
    let is_person = title.has_any(&[Attendee, Attendees, Guest, Guests, Companion, Buyer]);
    let part = match (title.has_any(&[First, Middle]), title.has(Last)) {
        (true, false) if !says_name || title.is_only(Full, &[First]) => Role::FirstName,
        (false, true) if !says_name || title.is_only(Full, &[Last]) => Role::Surname,
        (false, false) if !says_name && (!is_person || !title.is_plain() || title.has(Coming)) => {
            return None;
        }
        _ => Role::Name,
    };
    let is_a_part = part != Role::Name || title.has(Full);
    let is_later = title.number.is_some_and(|it| it > 1) && (is_person || part == Role::Name);
    let owner = match () {
        () if title.has_any(&[Contact, Other, Status, Kind, Price, Refund]) => return None,
        () if title.has(Id) && title.number.is_none() && !says_name && !is_a_part => return None,
        () if title.has(Companion) || is_later || title.has(Extra) => Owner::Companion,
        () if title.has_any(&[Buyer, Order]) && !title.has(Attendee) => Owner::Buyer,
        () if title.has_any(&[Attendee, Attendees]) || title.has(Ticket) && is_a_part => {
            Owner::Attendee
        }
        () if title.has_any(&[Guest, Guests]) => Owner::Guest,
        () if title.has_any(&[Ticket, Item, Occasion]) && !title.has_any(&[Names, People]) => {
            return None;
        }
        () if title.is_plain() => Owner::Unsaid,
        () => Owner::Other,
    };
    Some((owner, part))
}

/// Whether `text` is surely a title over names.
pub(crate) fn heads_names(text: &str) -> bool {
    let title = title(text);
    let says_name = title.has_any(&[InTitle::Name, InTitle::Names, InTitle::Full]);
    name_in(&title).is_some_and(|(owner, _)| owner != Owner::Companion)
        && (title.is_plain() || says_name && text.contains(' '))
        && title.number.is_none_or(|it| it == 1)
}

impl Column<'_> {
    fn owner(&self) -> Option<Owner> {
        name_in(&self.title).map(|it| it.0)
    }

    fn part(&self) -> Role {
        name_in(&self.title).map_or(Role::Name, |it| it.1)
    }

    fn is_plural(&self) -> bool {
        self.title.has_any(&[InTitle::Names, InTitle::Guests, InTitle::Attendees])
    }
}

impl<'a> Casting<'a, '_> {
    fn named(&self, owner: Owner) -> Vec<&'a Column<'a>> {
        // A column for plus-ones may be mostly answers, and then it counts them.
        self.free(|it| it.owner() == Some(owner) && it.holds_names())
    }

    /// Returns false if no column could hold names.
    pub(super) fn find_names(&mut self) -> bool {
        let (mut unsaid, guests) = (self.named(Owner::Unsaid), self.named(Owner::Guest));
        // A lone `Surname` goes with `Guest` or `Player`.
        let is_lone = unsaid.iter().all(|it| it.part() == Role::Surname);
        let surnames = if is_lone { std::mem::take(&mut unsaid) } else { Vec::new() };
        let is_chosen =
            self.has(Role::Name) || self.has(Role::FirstName) && self.has(Role::Surname);
        // Where a guest is sometimes the one in `Name`, that column is the buyer's.
        let is_buyers =
            !self.named(Owner::Attendee).is_empty() || self.ever_agree(&unsaid, &guests);
        let unsaid = if is_buyers { Vec::new() } else { unsaid };
        let likeliest = [self.named(Owner::Attendee), unsaid, guests, self.named(Owner::Other)];
        let own = [likeliest.into_iter().find(|it| !it.is_empty()).unwrap_or_default(), surnames]
            .concat();
        if !is_chosen && !own.is_empty() {
            self.give_own_names(&own);
        }
        self.give(&self.named(Owner::Buyer), Role::Buyer);
        if is_buyers && !is_chosen && !self.has(Role::Buyer) {
            self.give(&self.named(Owner::Unsaid), Role::Buyer);
        }
        if !OWN_NAME.into_iter().any(|it| self.has(it)) && !self.asked_for.contains(&Role::Name) {
            self.ask_about_holders();
        }
        let has_names = OWN_NAME.into_iter().chain([Role::Buyer]).any(|it| self.has(it));
        if has_names {
            self.find_companions();
            self.find_named_guests();
        }
        has_names || self.asked_for.contains(&Role::Name) || self.ask_for_names()
    }

    /// Beside the buyers, a column of people under words that are not known may name the holders.
    fn ask_about_holders(&mut self) {
        let buyers = self.with(Role::Buyer);
        let holders = self.free(|it| {
            let is_of_people = it.mostly(|text, _| text.contains(' ') && is_plainly_a_name(text))
                && it.values.len() == it.filled.min(MOST_VALUES)
                && it.filled > 1
                && !it.title.is_plain();
            it.holds_names()
                && !it.is_beside_the_point()
                && (is_of_people || self.ever_agree(&[it], &buyers))
        });
        if !buyers.is_empty() {
            self.ask_which(WHICH, &holders, Role::Name);
        }
    }

    fn give_own_names(&mut self, own: &[&'a Column<'a>]) {
        let of = |part| own.iter().copied().filter(|it| it.part() == part).collect::<Vec<_>>();
        let (wholes, firsts, surnames) = (of(Role::Name), of(Role::FirstName), of(Role::Surname));
        let is_doubtful = own[0].owner() == Some(Owner::Other)
            && (wholes.len() > 1 || wholes.is_empty() && own.len() < 2);
        if is_doubtful || wholes.len() > 1 && !self.always_agree(&wholes) {
            return self.ask_which_names(own, false);
        }
        self.give(&firsts, Role::FirstName);
        self.give(&surnames, Role::Surname);
        // Beside one half of a name, a plain `Name` is the other half, unless it holds both.
        let is_half = |half: &[&Column]| {
            let holds_both = |row: &&Row| {
                wholes.iter().zip(half).any(|(whole, half)| {
                    let (whole, half) = (whole.cell(row), half.cell(row));
                    !half.is_empty() && whole.contains(' ') && whole.contains(half)
                })
            };
            2 * self.table.rows.iter().copied().filter(holds_both).count() < self.table.rows.len()
        };
        let role = match (self.has(Role::FirstName), self.has(Role::Surname)) {
            (true, false) if is_half(&firsts) => Role::Surname,
            (false, true) if is_half(&surnames) => Role::FirstName,
            _ => Role::Name,
        };
        self.give(&wholes, role);
    }

    /// A members' directory names spouses too, whether or not they come.
    fn find_companions(&mut self) {
        use InTitle::*;
        let is_for_an_event =
            self.columns.iter().any(|it| it.title.has_any(&[Coming, Ticket, Order, Guest, Guests]));
        let (relatives, companions): (Vec<_>, Vec<_>) = (self.named(Owner::Companion).into_iter())
            .partition(|it| it.title.has(Relative) && !is_for_an_event);
        self.give(&companions, Role::PlusOneName);
        let Some(first) = relatives.first() else { return };
        let all = |role| relatives.iter().map(move |it| (it.at, role));
        self.reading.ask(
            format!("Are those under {} coming too?", quoted(self.table.title(first.at))),
            vec![Offer::roles("Yes", all(Role::PlusOneName)), Offer::roles("No", all(Role::None))],
        );
        self.give(&relatives, Role::None);
    }

    /// `Guest name` beside another name is a plus-one's, unless every ticket has one.
    fn find_named_guests(&mut self) {
        let guests = self.named(Owner::Guest);
        let Some(first) = guests.first() else { return };
        let is_tickets =
            self.columns.iter().any(|it| it.title.has_any(&[InTitle::Order, InTitle::Ticket]));
        if !is_tickets || first.filled < self.table.rows.len() {
            return self.give(&guests, Role::PlusOneName);
        }
        let buyers = OWN_NAME.iter().flat_map(|&it| self.with(it)).map(|it| (it.at, Role::Buyer));
        let holders = guests.iter().map(|it| (it.at, it.part()));
        let offers = vec![
            Offer::roles("The ticket's holder", buyers.chain(holders)),
            Offer::roles("A plus-one", guests.iter().map(|it| (it.at, Role::PlusOneName))),
        ];
        self.reading
            .ask(format!("Who is named under {}?", quoted(self.table.title(first.at))), offers);
        self.give(&guests, Role::None);
    }

    /// With no titles at all, a lone column of words beside numbers and addresses is a typed list.
    fn ask_for_names(&mut self) -> bool {
        let likely = self.free(|it| it.holds_names());
        match likely[..] {
            [] => return false,
            [_] if self.table.titles.is_empty() => self.give(&likely, Role::Name),
            _ => self.ask_which_names(&likely, true),
        }
        true
    }

    fn ask_which_names(&mut self, columns: &[&Column], offers_pairs: bool) {
        let label = |it: &Column| self.table.label(it.at);
        let mut offers: Vec<_> =
            columns.iter().map(|it| Offer::roles(label(it), [(it.at, Role::Name)])).collect();
        if let [one, other, ..] = *columns
            && offers_pairs
            && other.at == one.at + 1
        {
            for [first, surname] in [[one, other], [other, one]] {
                let halves = [(first.at, Role::FirstName), (surname.at, Role::Surname)];
                offers.push(Offer::roles(
                    format!("{}, then {}", label(first), label(surname)),
                    halves,
                ));
            }
        }
        if columns.len() > 1 {
            offers.push(Offer::roles("Each of them", columns.iter().map(|it| (it.at, Role::Name))));
        }
        self.reading.ask(WHICH.into(), offers);
        self.asked_for.push(Role::Name);
    }

    fn ever_agree(&self, one: &[&Column], other: &[&Column]) -> bool {
        let name = |columns: &[&Column], row: &Row| {
            row.joined(&columns.iter().map(|it| it.at).collect::<Vec<_>>())
        };
        let agree = |row: &&Row| {
            !name(one, row).is_empty() && likeness(&name(one, row)) == likeness(&name(other, row))
        };
        !other.is_empty() && self.table.rows.iter().any(agree)
    }

    fn always_agree(&self, columns: &[&Column]) -> bool {
        self.table.rows.iter().all(|row| {
            let mut names =
                columns.iter().map(|it| likeness(it.cell(row))).filter(|it| !it.is_empty());
            names.next().is_none_or(|first| names.all(|it| it == first))
        })
    }

    /// A column titled as a surname goes with the first name beside it.
    pub(super) fn people_in(&self, role: Role) -> Vec<Vec<usize>> {
        let columns = self.with(role);
        let of = |part| columns.iter().filter(move |it| it.part() == part).map(|it| it.at);
        let has_halves = of(Role::FirstName).next().is_some();
        let (mut surnames, mut wholes) = (of(Role::Surname), of(Role::Name));
        let mut people: Vec<Vec<_>> = if has_halves {
            of(Role::FirstName)
                .map(|at| {
                    [at].into_iter().chain(surnames.next().or_else(|| wholes.next())).collect()
                })
                .collect()
        } else {
            Vec::new()
        };
        people.extend(wholes.map(|at| [at].into_iter().chain(surnames.next()).collect()));
        people.extend(surnames.map(|at| vec![at]));
        people
    }

    pub(super) fn commas(&mut self) -> Commas {
        let columns = self.with(Role::Name);
        let cells =
            self.table.rows.iter().flat_map(|row| {
                columns.iter().map(|it| (row.line, without_contacts(it.cell(row))))
            });
        let cells: Vec<_> = cells.filter(|it| !it.1.is_empty()).collect();
        let with_one_comma = || cells.iter().filter(|it| it.1.matches(',').count() == 1);
        let is_words = |text: &str| text.split(',').next().is_some_and(is_surname);
        let is_phrases =
            |text: &str| !is_words(text) && text.split(',').all(|it| it.trim().contains(' '));
        let (words, phrases) = (
            with_one_comma().find(|it| is_words(&it.1)),
            with_one_comma().find(|it| is_phrases(&it.1)),
        );
        let (is_plural, is_the_rule) = (
            columns.iter().any(|it| it.is_plural()),
            10 * with_one_comma().count() >= 8 * cells.len(),
        );
        let mut ask = |example: Option<&(usize, String)>| {
            example.and_then(|(line, text)| {
                self.reading.yes_or_no("two", *line, format!("Is {} two guests?", quoted(text)))
            }) == Some(true)
        };
        Commas {
            part_words: is_plural && !(is_the_rule && cells.len() > 2) && ask(words),
            part_phrases: match (is_the_rule, words.is_some()) {
                (true, true) => false,
                (false, false) => true,
                _ => is_plural || ask(phrases),
            },
        }
    }
}
