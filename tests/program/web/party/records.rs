//! What the host takes home.

use super::*;

#[test]
fn the_report_csv_and_audit_show_the_party_as_corrected() {
    let (server, tables) = two_tables("manual");
    let traveller = &tables[1][0];
    for action in [
        result("confirm", 1, 3),
        result("confirm", 2, 3),
        result("correct", 2, 9),
        for_guest("name_traveller", traveller),
        bare("close"),
    ] {
        server.act(&server.host, action).ok();
    }

    let report = server.download("report");
    assert_eq!(report, server.dir.ok("report", ""));
    for line in [
        "Bunco party with real dice: 8 guests, 1 of 6 rounds\n",
        &format!("The traveller: {}\n", traveller.name),
        "Correction: Set 1, round 1, table 2: changed to 21-9\n",
    ] {
        assert!(report.contains(line), "{line:?} is missing from {report}");
    }

    let mut rows =
        vec!["set,round,table,guest,partner,points,opponents,result,buncos,minis".into()];
    for (table, against, phones) in [(1, 3, &tables[0]), (2, 9, &tables[1])] {
        let [a, b, c, d] = phones.each_ref().map(|phone| &phone.name);
        rows.extend([
            format!("1,1,{table},{a},{c},21,{against},win,1,0"),
            format!("1,1,{table},{c},{a},21,{against},win,0,0"),
            format!("1,1,{table},{b},{d},{against},21,loss,0,0"),
            format!("1,1,{table},{d},{b},{against},21,loss,0,0"),
        ]);
    }
    let csv = server.download("csv");
    assert_eq!(csv, server.dir.ok("export", ""));
    let mut lines: Vec<_> = csv.lines().collect();
    lines[1..].sort_unstable();
    rows[1..].sort_unstable();
    assert_eq!(lines, rows);

    let audit = server.dir.ok("audit", "");
    for words in ["passes its audit", "8, all on the cards", "2, all on the cards"] {
        assert!(audit.contains(words), "{words:?} is missing from {audit}");
    }
}
