//! The real process, in a folder of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use tempfile::{TempDir, tempdir_in};

use crate::changes;
use crate::process::ServerProcess;
use crate::support::parlor;

pub struct LoadServer {
    pub process: ServerProcess,
    folder: TempDir,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Disk {
    Real,
    /// Every sync takes 20 ms. It needs Linux and a C compiler.
    Slow,
}

fn build_slow_disk(folder: &Path) -> Result<PathBuf> {
    ensure!(cfg!(target_os = "linux"), "the slow disk needs Linux");
    let library = folder.join("slow_disk.so");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/load/slow_disk.c");
    let built = Command::new("cc").args(["-shared", "-fPIC", source, "-o"]).arg(&library).status();
    ensure!(built.context("the slow disk needs cc")?.success(), "the slow disk did not build");
    Ok(library)
}

impl LoadServer {
    /// `args` may name the `files`, which are written first.
    pub fn open(args: &str, files: &[(&str, &str)], disk: Disk) -> Result<Self> {
        // On the project's disk, since the system's temporary folder may be in memory.
        let folder = tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        for (name, content) in files {
            fs::write(folder.path().join(name), content)?;
        }
        let mut command = parlor(folder.path(), args);
        if disk == Disk::Slow {
            command.env("LD_PRELOAD", build_slow_disk(folder.path())?);
        }
        Ok(Self { process: ServerProcess::start(&mut command)?, folder })
    }

    /// Returns the night's code.
    pub fn start(&self, night: &Value) -> Result<String> {
        self.post("/api/host/start", &self.process.host_key, night)?;
        let view = self.view(&self.process.host_key, |views| views["night"].is_object())?;
        Ok(view["night"]["code"].as_str().context("no code")?.to_owned())
    }

    /// A request that must succeed.
    pub fn post(&self, path: &str, secret: &str, body: &Value) -> Result<()> {
        let reply =
            self.process.client.request(&format!("POST {path}"), secret, &body.to_string())?;
        ensure!(reply.status == 200, "{path}: {}", reply.body);
        Ok(())
    }

    /// What a new page shows, once that is as wanted.
    pub fn view(&self, secret: &str, is_wanted: impl Fn(&Value) -> bool) -> Result<Value> {
        let mut feed = self.process.client.feed(secret)?;
        let mut views = Value::Null;
        // Heartbeats never stop, so something must.
        for _ in 0..10 {
            let event = feed.event()?.context("the feed ended")?;
            changes::apply(&mut views, serde_json::from_str(&event)?);
            if is_wanted(&views) {
                return Ok(views);
            }
        }
        anyhow::bail!("a page never showed what it should")
    }

    fn linux_says(&self, file: &str) -> Result<String> {
        fs::read_to_string(format!("/proc/{}/{file}", self.process.id()?))
            .context("this needs Linux")
    }

    /// Linux counts it in hundredths of a second.
    pub fn processor_seconds(&self) -> Result<f64> {
        let status = self.linux_says("stat")?;
        let times = status.split(' ').skip(13).take(2).map(str::parse::<f64>);
        Ok(times.sum::<Result<f64, _>>()? / 100.0)
    }

    /// What `wait4` gives would be at least the benchmark's own, which a child starts with.
    pub fn peak_megabytes(&self) -> Result<f64> {
        let status = self.linux_says("status")?;
        let peak = status.split("VmHWM:").nth(1).and_then(|it| it.split_whitespace().next());
        Ok(peak.context("no peak memory")?.parse::<f64>()? * 1024.0 / 1e6)
    }

    /// The output of another `parlor` command, which must succeed.
    pub fn output(&self, args: &str) -> Result<String> {
        let output = parlor(self.folder.path(), args).output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        Ok(String::from_utf8(output.stdout)?)
    }
}
