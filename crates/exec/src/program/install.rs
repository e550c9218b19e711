//! How a tool is installed on this system.

use std::sync::LazyLock;

use banrye_base::fault::Fault;
use banrye_base::text::message;
use toml::Table;

static COMMANDS: LazyLock<Table> = LazyLock::new(|| {
    let mut systems: Table = include_str!("install.toml").parse().expect("a test reads it");
    let system = match std::env::consts::OS {
        "linux" => ["apt", "dnf", "pacman"].into_iter().find(|it| which::which(it).is_ok()),
        other => Some(other),
    };
    let names = ["any", system.unwrap_or("apt")];
    names
        .iter()
        .filter_map(|&name| systems.remove(name)?.try_into::<Table>().ok())
        .flatten()
        .collect()
});

/// `tool` is the id of a built-in language, `git` or `boost`.
pub fn install_command(tool: &str) -> Option<&'static str> {
    COMMANDS.get(tool)?.as_str()
}

pub fn with_advice(fault: Fault, command: Option<&str>) -> Fault {
    let Some(command) = command else { return fault };
    fault.with_help(message!(
        "Install it, for example with: {command}",
        "설치한 뒤 다시 실행하세요. 예: {command}"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::Languages;

    #[test]
    fn every_system_can_install_git_and_every_language() {
        let systems: Table = include_str!("install.toml").parse().unwrap();
        let languages = Languages::with_changes("").unwrap();
        for (name, commands) in systems.iter().filter(|(name, _)| *name != "any") {
            for tool in languages.all().iter().map(|it| it.id.as_str()).chain(["git"]) {
                assert!(
                    commands.get(tool).or(systems["any"].get(tool)).is_some(),
                    "{name}: {tool}"
                );
            }
        }
    }
}
