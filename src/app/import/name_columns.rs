//! Which columns of a sheet make up a person's name.

const PERSON: [&str; 4] = ["guest", "guests", "player", "players"];

#[derive(Clone, Copy, PartialEq)]
enum NamePart {
    Given,
    Middle,
    /// A plain `name`, which is the missing half beside a given or a family name.
    Plain,
    Family,
    Full,
}

/// What a title such as `Customer first name` says.
struct NameTitle {
    column: usize,
    /// `customer`, or empty.
    whose: String,
    part: NamePart,
}

/// `FirstName` and `surname` are two words each, but a guest called Soname is one.
fn words(title: &str) -> Vec<&str> {
    const BEFORE_NAME: [&str; 10] =
        ["first", "given", "fore", "middle", "last", "family", "sur", "full", "guest", "player"];
    let parted = |word| match str::strip_suffix(word, "name") {
        Some(stem) if BEFORE_NAME.contains(&stem) => [stem, "name"],
        _ => [word, ""],
    };
    title.split(|c: char| !c.is_alphanumeric()).flat_map(parted).collect()
}

fn name_title(column: usize, title: &str) -> Option<NameTitle> {
    let (mut says_name, mut part, mut whose) = (false, NamePart::Plain, String::new());
    for word in words(&title.to_lowercase()) {
        match word {
            "name" | "names" => says_name = true,
            "first" | "given" | "fore" => part = NamePart::Given,
            "middle" => part = NamePart::Middle,
            "last" | "family" | "sur" => part = NamePart::Family,
            "full" => part = NamePart::Full,
            other => whose += other,
        }
    }
    says_name.then_some(NameTitle { column, whose, part })
}

/// The columns to join, given name first. It is empty if no title speaks of a name.
pub(super) fn name_columns(titles: &[String]) -> Vec<usize> {
    // `Player #` is a number and `Guest?` a tick.
    let is_person = |title: &String| PERSON.contains(&title.to_lowercase().trim_end_matches(':'));
    let person = titles.iter().position(is_person);
    let named: Vec<_> = (0..).zip(titles).filter_map(|(at, title)| name_title(at, title)).collect();

    // Beside `Name`, a `Guest name` is a plus-one's. Beside `Player`, a `Team name` is a team's.
    let distance = |title: &&NameTitle| (!title.whose.is_empty(), !PERSON.contains(&&*title.whose));
    let nearest = named.iter().min_by_key(distance);
    let Some(nearest) = nearest.filter(|it| person.is_none() || distance(it) != (true, true))
    else {
        return person.into_iter().collect();
    };
    let find = |part| {
        named.iter().find(|it| it.whose == nearest.whose && it.part == part).map(|it| it.column)
    };
    let columns = match (find(NamePart::Given), find(NamePart::Family), find(NamePart::Full)) {
        (Some(given), Some(family), _) => [Some(given), find(NamePart::Middle), Some(family)],
        (_, _, Some(full)) => [Some(full), None, None],
        (None, Some(family), _) => [find(NamePart::Plain).or(person), None, Some(family)],
        (given, None, _) => [given, find(NamePart::Plain), None],
    };
    columns.into_iter().flatten().collect()
}
