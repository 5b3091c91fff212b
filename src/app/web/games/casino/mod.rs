//! A casino night in a browser: what pages may send, and who sees what.

mod cashier_views;
mod crowd_views;
mod evening_views;
mod guest_views;
mod heats_views;
mod permissions;
mod pretend;
mod setup;
mod table_views;
mod views;

use std::collections::HashMap;

use permissions::{Scope, check_occupant, permit, scope};
use views::CasinoView;
pub(crate) use views::{ModelView, model_view};

use super::web_night::{Action, News, Phones, read_request};
use super::{NewNight, WebNight, takings_views};
use crate::app::web::access::Viewer;
use crate::app::web::door::Entrance;
use crate::app::web::live::{AtIndex, Suspense, ViewContext, ViewKey, Watcher};
use crate::app::web::problem::{Problem, Reply};
use crate::casino::cashier::CashierCommand;
use crate::casino::corrections::CorrectionEvent;
use crate::casino::finish::FinishEvent;
use crate::casino::guests::{Guest, GuestCommand, GuestEvent, Place};
use crate::casino::seating::SeatingEvent;
use crate::casino::tables::{SharedWheelEvent, TablesCommand};
use crate::casino::{CasinoNight, Command, Event};
use crate::engine::{GuestId, Night, Request, Roster, Timer, require};
use crate::roulette::{Dealing, TableEvent};
use crate::takings::Takings;
use crate::{Label, Name};

#[cfg(test)]
pub(crate) use setup::Plan;
pub(crate) use setup::{CasinoForm, Expected, UsualCasino, propose};

/// Past this many wheels, ranks change too often to tell every seat.
const MOST_WHEELS_WITH_RANKS: usize = 40;

impl WebNight for CasinoNight {
    type View = CasinoView;

    fn interpret(
        &self,
        viewer: Viewer,
        mut action: Action,
        context: &ViewContext<'_>,
    ) -> Reply<Request<Self>> {
        let occupant = action.remove("occupant");
        let mut request = read_request(action)?;
        let scope = scope(self, &request);
        // By now nobody has a seat, and the rules give a late bet a better reason than that.
        if matches!(scope, Scope::Seat(..)) && self.have_prizes_begun() {
            return Ok(request);
        }
        permit(self, viewer, &scope)?;
        // A correction may now take back a prize, which is for the host alone.
        let corrects = matches!(
            request,
            Request::Command(
                Command::Correction(_)
                    | Command::Takings(_)
                    | Command::Cashier(CashierCommand::UndoDeal { .. })
            )
        );
        require(
            viewer == Viewer::Host || !(corrects && self.have_prizes_begun()),
            Problem::forbidden(),
        )?;
        if let (Request::Command(_), Some(occupant)) = (&request, occupant) {
            check_occupant(self, &scope, serde_json::from_value(occupant)?)?;
        }
        // A page names a model, and only the server has the ones that the night lacks.
        if let Request::Command(Command::Tables(TablesCommand::OpenGame {
            game,
            model: model @ None,
        })) = &mut request
            && !self.models().any(|known| known.id() == game.model)
        {
            *model = context.catalog.find(&game.model).ok().cloned();
        }
        Ok(request)
    }

    fn view_keys(&self, watcher: &Watcher) -> Vec<ViewKey> {
        let tables = 0..self.tables().len();
        // The room's wheel may have hundreds of tables, whose every chip no one screen can show.
        let is_in_full =
            |&at: &usize| self.tables()[at].dealing != Dealing::Room || watcher.table == Some(at);
        let for_host = |at| if is_in_full(&at) { ViewKey::Table(at) } else { ViewKey::Glance(at) };
        let mut keys = vec![ViewKey::Game, ViewKey::Evening, ViewKey::Heats];
        match watcher.viewer {
            Viewer::Host => keys.extend(tables.map(for_host).chain([
                ViewKey::Overview,
                ViewKey::Standings,
                ViewKey::Roster,
                ViewKey::Removed,
                ViewKey::Unseated,
                ViewKey::SharedWheel,
                ViewKey::Cashier,
                ViewKey::Takings,
                ViewKey::RaffleSales,
            ])),
            Viewer::Cashier => {
                keys.extend([ViewKey::Roster, ViewKey::Cashier, ViewKey::RaffleSales])
            }
            Viewer::Display => keys.extend(tables.filter(is_in_full).map(ViewKey::Table).chain([
                ViewKey::Appeal,
                ViewKey::Crowd,
                ViewKey::Overview,
                ViewKey::Standings,
                ViewKey::SharedWheel,
            ])),
            Viewer::Dealer(table) => keys.extend([
                ViewKey::Table(table),
                ViewKey::Overview,
                ViewKey::Unseated,
                ViewKey::SharedWheel,
            ]),
            Viewer::Guest(guest) => {
                keys.push(ViewKey::Guest(guest));
                match self.player(guest).map(|player| player.place) {
                    Ok(Place::Seated { table, seat }) => {
                        let is_shared = self.tables()[table].dealing == Dealing::Room;
                        keys.push(if is_shared {
                            ViewKey::Seat(table, seat)
                        } else {
                            ViewKey::Table(table)
                        });
                        keys.extend(self.is_finishing().then_some(ViewKey::Standings));
                    }
                    _ => keys.extend([ViewKey::Overview, ViewKey::Standings, ViewKey::SharedWheel]),
                }
            }
        }
        if self.heats.is_some() {
            // The standings in dollars would list those who have lost.
            keys.retain(|&it| it != ViewKey::Standings);
            keys.extend((watcher.viewer == Viewer::Display).then_some(ViewKey::Arrivals));
        }
        keys
    }

    fn view(&self, key: ViewKey, context: &ViewContext<'_>) -> Option<CasinoView> {
        Some(match key {
            ViewKey::Game => CasinoView::Game(views::game(self)),
            ViewKey::Table(index) => {
                CasinoView::Table(AtIndex(index, table_views::table(self, index, None, context)?))
            }
            ViewKey::Glance(index) => CasinoView::Table(AtIndex(
                index,
                table_views::table(self, index, None, context)?.in_brief(),
            )),
            ViewKey::Seat(index, seat) => CasinoView::Table(AtIndex(
                index,
                table_views::table(self, index, Some(seat), context)?,
            )),
            ViewKey::Heats => CasinoView::Heats(heats_views::heats(self, context)),
            ViewKey::Arrivals => CasinoView::Arrivals(heats_views::arrivals(self)),
            ViewKey::Crowd => CasinoView::Crowd(crowd_views::crowd(self)),
            ViewKey::Guest(guest) => CasinoView::Me(guest_views::me(self, guest, context)?),
            ViewKey::Roster => {
                CasinoView::Roster(guest_views::roster(self, self.roster.listed(), context))
            }
            ViewKey::Removed => {
                CasinoView::Removed(guest_views::roster(self, self.roster.removed(), context))
            }
            ViewKey::Standings => CasinoView::Standings(guest_views::standings(self)),
            ViewKey::Overview => CasinoView::Overview(views::overview(self)),
            ViewKey::Unseated => CasinoView::Unseated(guest_views::unseated(self)),
            ViewKey::Evening => CasinoView::Evening(evening_views::evening(self, context)),
            ViewKey::SharedWheel => CasinoView::Room(evening_views::room(self, context)),
            ViewKey::Cashier => CasinoView::Cashier(cashier_views::cashier(self)),
            ViewKey::Takings => CasinoView::Takings(takings_views::takings(&self.book())),
            ViewKey::RaffleSales => {
                CasinoView::RaffleSales(takings_views::raffle_sales(&self.book()))
            }
            ViewKey::Appeal => CasinoView::Appeal(takings_views::appeal(&self.book())),
            _ => return None,
        })
    }

    fn touched(&self, event: &Event) -> Vec<ViewKey> {
        use SeatingEvent::{Left, LeftLine, Rejoined, Seated, SentToRear};
        let table = event.table().and_then(|id| self.table_index(id));
        // Bets come too thick for a glance to follow each.
        let glance = table.filter(|_| !matches!(event, Event::Table(_))).map(ViewKey::Glance);
        let seat = match *event {
            Event::Table(ref event) => event.bettor(),
            Event::Seating(Seated { seat, .. }) => Some(seat),
            _ => None,
        };
        let seat = table.zip(seat).map(|(table, seat)| ViewKey::Seat(table, seat));
        let others = match *event {
            Event::Seating(Seated { player, .. } | Rejoined { player } | LeftLine { player })
            | Event::Guest(GuestEvent::Arrived { player }) => vec![ViewKey::Guest(player)],
            Event::Seating(Left { player, .. }) => {
                vec![ViewKey::Guest(player), ViewKey::Overview, ViewKey::Unseated]
            }
            Event::Guest(GuestEvent::Removed { player } | GuestEvent::Returned { player }) => {
                vec![ViewKey::Guest(player), ViewKey::Roster, ViewKey::Removed]
            }
            Event::Tables(_) => vec![ViewKey::Game, ViewKey::Overview],
            Event::Cashier(_) => vec![ViewKey::Cashier, ViewKey::Roster, ViewKey::Takings],
            Event::Takings(_) => {
                vec![
                    ViewKey::Takings,
                    ViewKey::RaffleSales,
                    ViewKey::Appeal,
                    ViewKey::Roster,
                    ViewKey::Evening,
                ]
            }
            // Each changes most of what there is to see, and none comes often.
            Event::House(_)
            | Event::SharedWheel(_)
            | Event::Finish(_)
            | Event::Correction(_)
            | Event::Heats(_) => {
                vec![ViewKey::EVERYTHING]
            }
            Event::Table(_) | Event::Guest(_) | Event::Seating(SentToRear { .. }) => Vec::new(),
        };
        table.map(ViewKey::Table).into_iter().chain(glance).chain(seat).chain(others).collect()
    }

    fn lagging(&self, event: &Event) -> Vec<ViewKey> {
        let of_a_bet = |event: &TableEvent| {
            let guest = self.player_at(event.table(), event.bettor()?).ok()?.id;
            let glance = ViewKey::Glance(self.table_index(event.table())?);
            Some(vec![
                glance,
                ViewKey::Guest(guest),
                ViewKey::Roster,
                ViewKey::Crowd,
                ViewKey::SharedWheel,
            ])
        };
        let known = if let Event::Table(event) = event { of_a_bet(event) } else { None };
        known.unwrap_or(vec![ViewKey::EVERYTHING])
    }

    fn news(&self, event: &Event) -> Option<News> {
        match *event {
            Event::Table(TableEvent::Spun { .. })
            | Event::SharedWheel(SharedWheelEvent::RoomSpun { .. }) => {
                Some(News::Result(Suspense::Spin))
            }
            Event::Finish(FinishEvent::PrizeAwarded { .. }) => Some(News::Result(Suspense::Prize)),
            Event::Correction(CorrectionEvent::Merged { guest, listed }) => {
                Some(News::Merged { guest, listed })
            }
            _ => None,
        }
    }

    fn timers(&self) -> Vec<Timer<Self>> {
        self.dealing_timers()
    }

    fn pretend(&self, is_pretend: &dyn Fn(GuestId) -> bool) -> Vec<Timer<Self>> {
        pretend::timers(self, is_pretend)
    }

    fn staff_title(&self, viewer: Viewer) -> Option<String> {
        match viewer {
            Viewer::Cashier if self.heats.is_none() => Some("Cashier".into()),
            Viewer::Dealer(table) if table < self.tables().len() => {
                Some(format!("Dealer at {}", self.table_name(table)))
            }
            _ => None,
        }
    }

    fn phones(&self) -> Option<&dyn Phones<Command>> {
        Some(self)
    }

    fn again(&self, opened: &Self) -> NewNight {
        NewNight::Roulette(CasinoForm::like(opened, self))
    }
}

impl Phones<Command> for CasinoNight {
    fn roster(&self) -> &Roster {
        &self.roster
    }

    fn has_played(&self, guest: GuestId) -> bool {
        // One who is here without a phone has money to lose even before they sit down.
        self.has_sat(guest) || self.player(guest).is_ok_and(|it| self.has_come(it))
    }

    fn ticket(&self, guest: GuestId) -> Option<&Label> {
        self.player(guest).ok()?.account.ticket.as_ref()
    }

    fn takings(&self) -> &Takings {
        &self.takings
    }

    /// Nobody comes back once the prizes have begun.
    fn comeback_warning(&self) -> Option<&'static str> {
        None
    }

    fn entrance(&self, entrance: Entrance) -> Command {
        Command::Guest(match entrance {
            Entrance::Named(name) => GuestCommand::CheckIn { name, by_phone: true },
            Entrance::Listed(player) => GuestCommand::Arrive { player, by_phone: true },
        })
    }

    fn comeback(&self, player: GuestId, undo_refund: bool) -> Command {
        GuestCommand::Return { player, undo_refund }.into()
    }

    fn renaming(&self, player: GuestId, name: Name) -> Option<Command> {
        let profile = self.profile_of(self.player(player).ok()?).renamed(name);
        Some(GuestCommand::SetProfile { player, profile }.into())
    }

    fn connected(&self, guest: GuestId) -> Option<Command> {
        let is_new = self.player(guest).is_ok_and(|player| !player.has_phone) && !self.is_closed();
        is_new.then(|| self.entrance(Entrance::Listed(guest)))
    }

    fn ranks(&self) -> HashMap<GuestId, usize> {
        let standings = if self.are_standings_secret() { Vec::new() } else { self.leaderboard() };
        let own_wheels = self.tables().iter().filter(|it| it.dealing != Dealing::Room).count();
        let is_told = |guest: &Guest| {
            own_wheels <= MOST_WHEELS_WITH_RANKS || !matches!(guest.place, Place::Seated { .. })
        };
        standings.iter().filter(|it| is_told(it.player)).map(|it| (it.player.id, it.rank)).collect()
    }
}
