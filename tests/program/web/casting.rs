//! Trying a night's every action as everyone, for any kind of night.

use std::collections::BTreeSet;

use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};

use super::client::Response;
use super::test_server::TestServer;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Host,
    Dealer,
    OtherDealer,
    Cashier,
    Guest,
    /// At a party, one at the head table.
    HeadGuest,
    OtherGuest,
    /// Left a party's head table in mid-round, so the seat is still theirs.
    Leaver,
    Display,
    Stranger,
}

impl Role {
    pub fn refusal(self) -> u16 {
        if self == Self::Stranger { 401 } else { 403 }
    }
}

/// A quick machine reaches a guest's rate limit, which is checked before their role.
fn patiently(send: impl Fn() -> Response) -> Response {
    for _ in 0..100 {
        match send() {
            response if response.status == 429 => sleep(Duration::from_millis(100)),
            response => return response,
        }
    }
    send()
}

/// Everyone else must be refused each action. Then one of `performers` takes it, or else the host.
pub fn perform<Allowed: AsRef<[Role]>>(
    server: &TestServer,
    cast: &[(Role, String)],
    script: impl IntoIterator<Item = (Allowed, Value)>,
    performers: &[Role],
) {
    for (allowed, action) in script {
        let allowed = allowed.as_ref();
        for (role, secret) in cast.iter().filter(|(role, _)| !allowed.contains(role)) {
            let response = patiently(|| server.act_once("forbidden", secret, action.clone()));
            assert_eq!(response.status, role.refusal(), "{action} as {role:?}: {}", response.body);
        }
        let actor = *performers.iter().find(|role| allowed.contains(role)).unwrap_or(&Role::Host);
        let (_, secret) = cast.iter().find(|(role, _)| *role == actor).unwrap();
        let response = patiently(|| server.act(secret, action.clone()));
        assert_eq!(response.status, 200, "{action} as {actor:?}: {}", response.body);
    }
    assert!(server.journal().iter().all(|entry| entry["request"] != "forbidden"));
    server.audit();
}

#[track_caller]
pub fn assert_has_every_kind<Allowed>(server: &TestServer, script: &[(Allowed, Value)]) {
    // The refusal of an unknown kind lists the known ones.
    let refusal = server.act(&server.host, json!({"type": "juggle"})).body;
    let (_, known) = refusal.split_once("expected one of").unwrap();
    let known: BTreeSet<_> = known.split('`').skip(1).step_by(2).collect();
    assert_eq!(known, script.iter().map(|(_, action)| action["type"].as_str().unwrap()).collect());
}
