//! Who gets what at a party, for its report and for the host's printed list.

use super::summary::Line;
use crate::RealMoney;
use crate::bunco::party::{Party, PayoutLine, Reward};
use crate::words::listed;

/// What each winner of a prize gets, if anything but the glory.
pub(crate) fn reward_of(party: &Party, line: &PayoutLine) -> Option<String> {
    match &line.prize.reward {
        Reward::Gift(gift) => Some(gift.to_string()),
        Reward::Share | Reward::Amount(_) => {
            (line.amount != RealMoney::ZERO).then(|| party.terms.currency.show(line.each))
        }
    }
}

fn gift_of(line: &PayoutLine, gift: &str) -> String {
    if line.prize.winners.len() > 1 { format!("{gift} (shared)") } else { gift.into() }
}

/// It has no lines where no money or gift changes hands.
pub(crate) fn pay_list(party: &Party) -> Vec<Line> {
    let (payout, currency) = (party.payout(), &party.terms.currency);
    let mut rows = Vec::new();
    for line in &payout.lines {
        let Some(reward) = reward_of(party, line) else { continue };
        let prize = &line.prize;
        let title =
            if prize.is_named_by_gift() { prize.id.kind.title().into() } else { prize.title() };
        let shared = if prize.winners.len() > 1 { ", shared" } else { "" };
        for &winner in &line.prize.winners {
            let label = format!("{} ({title}{shared})", party.name_of(Some(winner)));
            rows.push(match line.prize.reward {
                Reward::Gift(_) => Line::words(label, gift_of(line, &reward)),
                Reward::Share | Reward::Amount(_) => Line::real(label, currency, line.each),
            });
        }
    }
    for (why, amount) in &payout.kept_back {
        rows.push(Line::real(format!("Kept back: {}", why.to_lowercase()), currency, *amount));
    }
    rows.extend((payout.pot != RealMoney::ZERO).then(|| Line::real("Total", currency, payout.pot)));
    rows
}

/// All that each winner takes home, for whoever fills the envelopes.
pub(crate) fn each_persons_total(party: &Party) -> Vec<Line> {
    let payout = party.payout();
    let row = |guest| {
        let won = payout.lines.iter().filter(|line| line.prize.winners.contains(&guest));
        let gifts = won
            .filter(|line| matches!(line.prize.reward, Reward::Gift(_)))
            .filter_map(|line| Some(gift_of(line, &reward_of(party, line)?)));
        let money = Some(payout.won_by(guest)).filter(|&it| it != RealMoney::ZERO);
        let all = listed(money.map(|it| party.terms.currency.show(it)).into_iter().chain(gifts));
        let name = party.name_of(Some(guest));
        let in_money = money.map(|it| Line::real(name, &party.terms.currency, it));
        in_money
            .filter(|it| it.shown == all)
            .or_else(|| (!all.is_empty()).then(|| Line::words(name, &all)))
    };
    party.guests().iter().filter_map(|guest| row(guest.id)).collect()
}
