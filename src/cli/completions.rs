//! `banrye completions`

use banrye_base::fault::Result;
use clap_complete::Shell;

use super::console::Console;
use super::locale::help;
use super::{Cli, usage};

#[derive(clap::Args)]
#[command(about = help("Print a completion script for a shell", "셸 자동 완성 스크립트를 출력합니다"))]
#[command(after_help = help(
    "Examples:
  source <(banrye completions bash)    in ~/.bashrc
  source <(banrye completions zsh)     in ~/.zshrc, after compinit
  banrye completions fish > ~/.config/fish/completions/banrye.fish",
    "예:
  source <(banrye completions bash)    ~/.bashrc에 추가
  source <(banrye completions zsh)     ~/.zshrc의 compinit 뒤에 추가
  banrye completions fish > ~/.config/fish/completions/banrye.fish",
))]
pub struct Arguments {
    #[arg(help = help("The shell that you use", "사용하는 셸"))]
    shell: Shell,
}

pub fn run(arguments: Arguments, console: Console) -> Result<u8> {
    // Into memory first, as the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut usage::command::<Cli>(), "banrye", &mut script);
    console.print(&String::from_utf8_lossy(&script))?;
    Ok(0)
}
