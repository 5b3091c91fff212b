use super::*;

fn at_cashier(kind: &str, amount: u64) -> Value {
    json!({"type": kind, "player": 1, "amount": amount})
}

fn undo(number: usize) -> Value {
    json!({"type": "undo_deal", "number": number})
}

#[test]
fn a_count_settles_all_that_is_out_and_joins_the_standings() {
    let mut night = Evening::of(2, Source::Manual);
    night.refuses(at_cashier("count_in", 5), "nothing_out");
    night.refuses(at_cashier("hand_out", 501), "short_of_cash");
    night.refuses(at_cashier("hand_out", 0), "no_chips");
    night.act(at_cashier("hand_out", 60));
    night.act(at_cashier("hand_out", 40));
    assert_eq!((night.casino().standings().len(), night.result(1)), (1, 0));
    night.refuses(at_cashier("count_in", 1001), "large_count");
    night.refuses(
        json!({"type": "count_in", "player": 1, "amount": 1e12 as u64, "sure": true}),
        "too_much_cash",
    );
    night.act(at_cashier("count_in", 1000));
    assert_eq!((night.result(1), night.guest(1).cash), (900, Money::new(1400)));
    assert_eq!([1, 2].map(|it| night.casino().has_come(night.guest(it))), [true, false]);

    night.refuses(undo(1), "counted_since");
    night.act(undo(3));
    night.refuses(undo(3), "unknown_deal");
    night.act(undo(1));
    night.act(json!({"type": "close"}));
    assert_eq!((night.result(1), night.guest(1).cash), (-40, Money::new(460)));
}

#[test]
fn a_sale_acts_once_and_is_undone_even_when_it_has_been_spent() {
    let mut night = Evening::of(1, Source::Manual);
    let package = json!({"name": "Re-buy", "price": "20", "gives": 1000});
    let sale =
        json!({"type": "sell", "player": 1, "package": package, "paid_by": "card", "seen": 0});
    night.refuses(sale.clone(), "unknown_package");
    night.act(night.change_house(json!({"packages": [package]})));
    night.act(sale.clone());
    night.refuses(sale, "already_served");
    assert_eq!((night.casino().books.total.paid.to_string(), night.result(1)), ("20.00".into(), 0));
    night.act(at_cashier("hand_out", 501));
    night.act(undo(1));
    assert_eq!(
        (night.guest(1).cash, night.guest(1).account.advanced),
        (Money::ZERO, Money::new(1))
    );
    night.act(undo(2));
    assert_eq!(
        (night.casino().books.total.paid.to_string(), night.guest(1).cash),
        ("0.00".into(), Money::new(500))
    );
}

#[test]
fn cashing_out_changes_no_table() {
    let (mut night, cash_out) =
        (Evening::of(1, Source::Manual), json!({"type": "cash_out", "player": 1}));
    night.arrive(1..=1);
    night.bet(1, "17", 5);
    night.play("17");
    night.refuses(cash_out.clone(), "still_seated");
    night.act(json!({"type": "leave", "game": "100C1", "seat": 1}));
    let tables = night.casino().tables().to_vec();
    night.act(cash_out);
    assert_eq!((night.guest(1).cash, night.casino().tables()), (Money::new(675), &tables[..]));
    night.act(undo(1));
    assert_eq!(night.guest(1).chips.value(), Money::new(275));
}
