//! Keeping the laptop from falling asleep by itself while a night is served.

use std::process::{Child, Command, Stdio};

/// Each runs `cat` with sleep held off. That ends when its input does, however Parlor ends.
const COMMAND: &[&str] = if cfg!(target_os = "macos") {
    &["caffeinate", "-di", "cat"]
} else if cfg!(target_os = "linux") {
    &["systemd-inhibit", "--what=idle", "--who=Parlor", "--why=A night is being hosted", "cat"]
} else {
    &[]
};

/// Where there is no such command it does nothing, and the laptop's own pages keep it awake.
pub(crate) struct Awake(Option<Child>);

impl Awake {
    pub(crate) fn begin() -> Self {
        let start = |(program, arguments): (&&str, &[&str])| {
            let mut command = Command::new(program);
            command
                .args(arguments)
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null());
            command.spawn().ok()
        };
        Self(COMMAND.split_first().and_then(start))
    }
}

impl Drop for Awake {
    fn drop(&mut self) {
        if let Some(mut child) = self.0.take() {
            // Waiting closes its input first. A helper that hangs must not hold up the night.
            drop(std::thread::Builder::new().spawn(move || child.wait()));
        }
    }
}
