//! The address at which a reverse proxy or a tunnel serves this laptop to the internet.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::address::{is_host_name, name_in};

/// Its name and any port, in the form in which a browser gives them in `Origin`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct PublicUrl(String);

impl PublicUrl {
    pub(crate) fn authority(&self) -> &str {
        &self.0
    }
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_ascii_lowercase();
        if text.starts_with("http://") {
            return Err(
                "a public address must begin with https://, or anyone on the way could read the links",
            );
        }
        let authority = text.strip_prefix("https://").unwrap_or(&text).trim_end_matches('/');
        if !is_host_name(name_in(authority)) {
            return Err(
                "give the name alone, in ASCII and with no path, such as https://party.example",
            );
        }
        Ok(Self(authority.strip_suffix(":443").unwrap_or(authority).into()))
    }
}

impl TryFrom<String> for PublicUrl {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "https://{}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_taken_as_a_browser_would_send_it_or_refused() {
        let read = |text: &str| text.parse::<PublicUrl>().map(|it| it.to_string()).ok();
        for text in [" HTTPS://Party.Example/ ", "party.example", "https://party.example:443"] {
            assert_eq!(read(text).as_deref(), Some("https://party.example"));
        }
        assert_eq!(read("party.example:8443").as_deref(), Some("https://party.example:8443"));
        for text in [
            "",
            "http://a.example",
            "ftp://a",
            "a.example/b",
            "a@b",
            "a:0x",
            "a:+1",
            "a b",
            "fête.example",
            "a;b",
        ] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
