//! `parlor rescue`, after damage to each page of a database in turn.

use std::fs;

use crate::support::TestDir;

const PAGE: usize = 4096;

fn whole_game() -> String {
    format!("2|Ann|Bo{}|no", "|".repeat(200))
}

fn export(dir: &TestDir, night: usize) -> String {
    dir.run(&format!("export {night} --format json"), "").out
}

#[test]
fn whichever_page_is_lost_tonight_can_go_on_and_the_loss_is_told() {
    let sound = TestDir::new();
    for seed in 1..=3 {
        sound.ok(&format!("bunco --seed {seed}"), &whole_game());
    }
    assert!(sound.ok("rescue", "").contains("nothing was changed"));
    let exports: Vec<_> = (1..=3).map(|night| export(&sound, night)).collect();
    let database = fs::read(sound.path("data/parlor.db")).unwrap();

    let pages = database.len() / PAGE;
    let mut whole_nights = 0;
    for page in 0..pages {
        let (dir, mut damaged) = (sound.copy_of_database_alone(), database.clone());
        damaged[page * PAGE..][..PAGE].fill(0);
        dir.write("data/parlor.db", &damaged);
        let refusal = dir.fails("audit 1", "");
        assert!(refusal.contains("parlor rescue"), "page {page}: {refusal}");

        let told = dir.ok("rescue", "");
        let kept_as = told.lines().next().unwrap().split_once(" as ").unwrap().1;
        assert!(fs::read(kept_as).unwrap() == damaged, "page {page}");
        for (night, before) in (1..).zip(&exports) {
            let after = export(&dir, night);
            let is_told = told.contains(&format!("Night {night} "));
            assert!(is_told || after == *before, "page {page}, night {night}: {told}");
            assert!(told.contains("checksums are new") || before.starts_with(&after), "{told}");
            if told.contains("checksums are new") && !after.is_empty() {
                let verdict = dir.fails(&format!("audit {night}"), "");
                assert!(verdict.contains("its books are sound"), "page {page}: {verdict}");
            } else if !after.is_empty() {
                dir.ok(&format!("audit {night}"), "");
            }
            whole_nights += usize::from(after == *before);
        }
        dir.ok("bunco --seed 4", &whole_game());
    }
    assert!(whole_nights > 3 * pages / 2, "only {whole_nights} were whole");
}
