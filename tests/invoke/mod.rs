//! Runs `banrye` on arguments and standard input alone.

mod ran;

pub use ran::Ran;

/// In English, unless the arguments name a locale.
pub fn banrye(arguments: &[&str], stdin: impl Into<Vec<u8>>) -> Ran {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_banrye"));
    // Without HOME, the settings would be looked for in the user's real home folder.
    let home = tempfile::tempdir().unwrap();
    command.env_clear().envs(["XDG_CONFIG_HOME", "APPDATA"].map(|name| (name, home.path())));
    command.env("LANG", "en_US.UTF-8").args(arguments).write_stdin(stdin);
    command.output().unwrap().into()
}

impl Ran {
    /// The output of a run that must have succeeded.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.code, 0, "{}", self.stderr);
        self.stdout
    }

    /// Checks for exit 2 and for a phrase on stderr, wherever its lines are broken.
    #[track_caller]
    pub fn assert_refused(&self, phrase: &str) {
        let told = self.stderr.split_whitespace().collect::<Vec<_>>().join(" ");
        assert_eq!(self.code, 2, "{told}");
        assert!(told.contains(phrase), "no {phrase:?} in {told:?}");
    }
}
