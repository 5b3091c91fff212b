//! A running `parlor serve`, killed when dropped. The load benchmark uses it too.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};
use wait4::Wait4;

use super::client::Client;

pub struct ServerProcess {
    pub client: Client,
    pub host_key: String,
    process: Option<Child>,
}

impl ServerProcess {
    /// Returns once the server has printed the host's link, by which time it is listening.
    pub fn start(command: &mut Command) -> Result<Self> {
        let process = Some(command.stdout(Stdio::piped()).spawn()?);
        let mut server = Self { client: Client { port: 0 }, host_key: String::new(), process };
        let output = server.process.as_mut().and_then(|process| process.stdout.as_mut());
        let link = (BufReader::new(output.context("no output")?).lines().map_while(Result::ok))
            .find_map(|line| Some(line.split_once("http://127.0.0.1:")?.1.to_owned()))
            .context("the server printed no link")?;
        let (port, key) = link.split_once("/host#key=").context("that is not the host's link")?;
        server.client.port = port.parse()?;
        server.host_key = key.chars().take_while(char::is_ascii_hexdigit).collect();
        Ok(server)
    }

    #[cfg(unix)]
    pub fn signal(&self, name: &str) -> Result<()> {
        let script = format!("kill -{name} {}", self.process.as_ref().context("it is dead")?.id());
        anyhow::ensure!(Command::new("sh").args(["-c", &script]).status()?.success(), "{script}");
        Ok(())
    }

    #[allow(dead_code, reason = "only the benchmark uses it")]
    pub fn id(&self) -> Result<u32> {
        Ok(self.process.as_ref().context("it is dead")?.id())
    }

    /// Its exit code.
    #[cfg(unix)]
    pub fn wait(&mut self) -> Result<Option<i32>> {
        Ok(self.process.take().context("the server is already dead")?.wait()?.code())
    }

    /// As `kill -9`. Returns the most memory that the server held, in bytes.
    pub fn kill(&mut self) -> Result<u64> {
        let mut process = self.process.take().context("the server is already dead")?;
        process.kill()?;
        Ok(process.wait4()?.rusage.maxrss)
    }
}

impl Drop for ServerProcess {
    fn drop(&mut self) {
        drop(self.kill());
    }
}
