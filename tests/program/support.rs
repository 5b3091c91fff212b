use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

/// A working folder and a data folder that no other test shares.
pub struct TestDir(TempDir);

pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Answers separated by `|`, as lines.
pub fn lines(answers: &str) -> String {
    if answers.is_empty() { String::new() } else { answers.replace('|', "\n") + "\n" }
}

impl TestDir {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// A directory with this one's `parlor.db`, and not its log.
    pub fn copy_of_database_alone(&self) -> Self {
        let copy = Self::new();
        fs::create_dir(copy.path("data")).unwrap();
        fs::copy(self.path("data/parlor.db"), copy.path("data/parlor.db")).unwrap();
        copy
    }

    pub fn backup(&self) -> Vec<u8> {
        self.ok("backup taken.db", "");
        let bytes = fs::read(self.path("taken.db")).unwrap();
        fs::remove_file(self.path("taken.db")).unwrap();
        bytes
    }

    /// What `parlor restore` says of a file with these bytes, on one line.
    pub fn restore(&self, bytes: &[u8]) -> String {
        self.write("given.db", bytes);
        self.ok("restore given.db", "").trim_end().replace('\n', " ")
    }

    /// The names of the files, anywhere in the data folder, that hold `text`.
    pub fn files_holding(&self, text: &str) -> Vec<String> {
        let (mut paths, mut found) = (vec![self.path("data")], Vec::new());
        while let Some(path) = paths.pop() {
            if path.is_dir() {
                paths.extend(path.read_dir().unwrap().map(|it| it.unwrap().path()));
            } else if String::from_utf8_lossy(&fs::read(&path).unwrap()).contains(text) {
                found.push(path.file_name().unwrap().display().to_string());
            }
        }
        found
    }

    /// `program`, with this directory's folders and with pipes.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("PARLOR_DATA_DIR", self.path("data"));
        command.env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// An underscore in an argument stands for a space.
    pub fn spawn(&self, args: &str) -> Child {
        let args = args.split_whitespace().map(|arg| arg.replace('_', " "));
        self.command(env!("CARGO_BIN_EXE_parlor")).args(args).spawn().unwrap()
    }

    pub fn run(&self, args: &str, answers: &str) -> Run {
        finish(self.spawn(args), lines(answers).into_bytes())
    }

    /// The output of a run that must succeed.
    pub fn ok(&self, args: &str, answers: &str) -> String {
        let run = self.run(args, answers);
        assert_eq!(run.code, Some(0), "parlor {args}\n{}{}", run.out, run.err);
        run.out
    }

    /// The message of a run that must fail.
    pub fn fails(&self, args: &str, answers: &str) -> String {
        let run = self.run(args, answers);
        assert_eq!(run.code, Some(1), "parlor {args}\n{}{}", run.out, run.err);
        run.err
    }
}

pub fn finish(mut child: Child, input: Vec<u8>) -> Run {
    let mut stdin = child.stdin.take().unwrap();
    // The program may rightly exit before it has read everything.
    std::thread::spawn(move || drop(stdin.write_all(&input)));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

#[track_caller]
pub fn assert_in_order<'a>(text: &str, parts: impl IntoIterator<Item = &'a str>) {
    let mut rest = text;
    for part in parts {
        let found = rest.split_once(part);
        rest = found.unwrap_or_else(|| panic!("{part:?} is missing or early in:\n{text}")).1;
    }
}

/// Compares with a checked-in file, which `UPDATE_TRANSCRIPTS=1` rewrites first.
#[track_caller]
pub fn assert_transcript(name: &str, text: &str) {
    let path = project("tests/transcripts").join(name);
    if std::env::var_os("UPDATE_TRANSCRIPTS").is_some() {
        fs::write(&path, text).unwrap();
    }
    assert_eq!(text, fs::read_to_string(path).unwrap(), "{name} differs");
}
