//! Which columns of a sheet make up a person's name.

/// In the order in which a name is spoken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Holds {
    Given,
    Middle,
    /// A plain `name`, which is the missing half beside a given or a family name.
    Name,
    Family,
    Full,
    /// `guest` or `player`, which beside a name is more likely a count or a number.
    Person,
}

fn holds(title: &str) -> Option<Holds> {
    let letters: String = title.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect();
    let person = ["guests", "guest", "players", "player"].map(|word| letters.strip_prefix(word));
    match person.into_iter().flatten().next().unwrap_or(&letters) {
        "firstname" | "givenname" | "forename" => Some(Holds::Given),
        "middlename" => Some(Holds::Middle),
        "name" | "names" => Some(Holds::Name),
        "lastname" | "familyname" | "surname" => Some(Holds::Family),
        "fullname" => Some(Holds::Full),
        "" if !letters.is_empty() => Some(Holds::Person),
        _ => None,
    }
}

/// The columns to join, given name first. It is empty if no title speaks of a name.
pub(super) fn name_columns(titles: &[String]) -> Vec<usize> {
    let find = |part| titles.iter().position(|title| holds(title) == Some(part));
    let parts: &[Holds] = match (find(Holds::Given), find(Holds::Family), find(Holds::Full)) {
        (Some(_), Some(_), _) => &[Holds::Given, Holds::Middle, Holds::Family],
        (_, _, Some(_)) => &[Holds::Full],
        _ => &[Holds::Given, Holds::Name, Holds::Family],
    };
    let columns: Vec<usize> = parts.iter().copied().filter_map(find).collect();
    if columns.is_empty() { find(Holds::Person).into_iter().collect() } else { columns }
}
