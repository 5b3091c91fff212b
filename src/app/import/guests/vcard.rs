//! Contact cards, as phones and mail programs save them (RFC 6350, and the older 2.1 and 3.0).

use percent_encoding::percent_decode_str;

use super::list::{Address, Booking, Reading};

pub(super) fn is_one(text: &str) -> bool {
    text.trim_start().get(..11).is_some_and(|it| it.eq_ignore_ascii_case("BEGIN:VCARD"))
}

#[derive(Default)]
struct Card {
    booking: Booking,
    shown_name: String,
    name_from_parts: String,
    is_company: bool,
}

pub(super) fn read(text: &str, reading: &mut Reading) {
    let mut card = Card::default();
    for (line, property) in unfolded(text) {
        let Some((head, value)) = property.split_once(':') else { continue };
        let head = head.to_ascii_uppercase();
        // A property may have a group before it, as in `item1.EMAIL`, and parameters after it.
        match head.split(';').next().and_then(|it| it.rsplit('.').next()).unwrap_or_default() {
            "BEGIN" => card = Card { booking: Booking::on(line), ..Card::default() },
            "FN" => card.shown_name = unescaped(&head, value),
            "N" => {
                let parts: Vec<_> = value.splitn(4, ';').map(|it| unescaped(&head, it)).collect();
                let given_first = [1, 2, 0].into_iter().filter_map(|at| parts.get(at).cloned());
                card.name_from_parts = given_first.collect::<Vec<_>>().join(" ").trim().into();
            }
            "EMAIL" | "TEL" if card.booking.address.is_none() => {
                card.booking.address = Address::of(value)
            }
            "KIND" | "X-ABSHOWAS" => {
                card.is_company =
                    ["org", "group", "company"].contains(&&*value.trim().to_lowercase());
            }
            "END" => std::mem::take(&mut card).add_to(reading),
            _ => {}
        }
    }
    if card.booking.line > 0 {
        reading.list.notify("The last card is cut short, so the file may be too.".into());
        card.add_to(reading);
    }
}

impl Card {
    fn add_to(self, reading: &mut Reading) {
        let is_usable = !self.shown_name.is_empty() && !self.shown_name.contains([',', '@']);
        let name = if is_usable || self.name_from_parts.is_empty() {
            &self.shown_name
        } else {
            &self.name_from_parts
        };
        if self.is_company {
            reading.leave_out(&self.booking, name, "a company or a group", None);
        } else {
            reading.add_phrase(&self.booking, name);
        }
    }
}

/// Each property with its first line. A long one goes on after a space, or in 2.1 after `=`.
fn unfolded(text: &str) -> impl Iterator<Item = (usize, String)> {
    let mut lines = (1..).zip(text.lines()).peekable();
    std::iter::from_fn(move || {
        let (line, first) = lines.next()?;
        let (mut property, is_quoted) = (first.to_owned(), is_quoted_printable(first));
        loop {
            let is_broken = is_quoted && property.ends_with('=');
            match lines.next_if(|(_, next)| is_broken || next.starts_with([' ', '\t'])) {
                Some((_, next)) if is_broken => property.replace_range(property.len() - 1.., next),
                Some((_, next)) => property += &next[1..],
                None => return Some((line, property)),
            }
        }
    })
}

fn is_quoted_printable(property: &str) -> bool {
    property
        .split(':')
        .next()
        .is_some_and(|it| it.to_ascii_uppercase().contains("QUOTED-PRINTABLE"))
}

fn unescaped(head: &str, value: &str) -> String {
    let text = if is_quoted_printable(head) {
        percent_decode_str(&value.replace('%', "%25").replace('=', "%"))
            .decode_utf8_lossy()
            .into_owned()
    } else {
        value.into()
    };
    text.replace("\\n", " ").replace('\\', "").trim().into()
}
