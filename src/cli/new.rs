//! `banrye new`

use std::path::{Path, PathBuf};

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::{Message, message, printable};
use banrye_engine::problem::{self, Overrides, template};

use super::console::Console;
use super::description::{Basis, Described, DescriptionFlags};
use super::locale::help;
use super::new_files::{Files, Ingredients, quoted, require_a_free_place};
use super::samples::Sample;
use crate::builtin;

#[derive(clap::Args)]
#[command(about = help(
    "Make a problem folder: from samples, from another problem, or an example to edit",
    "문제 폴더를 만듭니다. 예제 입력이나 다른 문제로 만들고, 둘 다 없으면 본보기를 만듭니다",
))]
#[command(after_help = help(
    "Examples:
  banrye new my-problem
  banrye new my-problem --statement page.txt --reference blog.py
  banrye new my-1753 -p 1753",
    "예:
  banrye new my-problem
  banrye new my-problem --statement page.txt --reference blog.py
  banrye new my-1753 -p 1753",
))]
pub struct Arguments {
    #[arg(value_name = "DIR", help = help(
        "The folder to make. No file is ever overwritten",
        "만들 폴더. 이미 있는 파일은 덮어쓰지 않음",
    ))]
    folder: PathBuf,

    #[arg(long = "sample", value_name = "FILE", help = help(
        "A sample input; give it once for each. An answer beside it, as 1.out is to 1.in, is taken too",
        "예제 입력 파일. 예제마다 한 번씩 씀. 1.in 옆의 1.out처럼 출력 파일이 있으면 함께 가져옴",
    ))]
    samples: Vec<PathBuf>,

    #[command(flatten)]
    flags: DescriptionFlags,
}

pub fn run(arguments: Arguments, console: Console) -> Result<u8> {
    let Arguments { folder, samples, flags } = &arguments;
    require_a_free_place(folder)?;
    if flags.problem.is_some() || !samples.is_empty() || flags.has_examples() {
        make_own(&arguments, console)?;
    } else if flags.statement.is_none() && flags.reference.is_empty() {
        make_example(folder, console)?;
    } else {
        let message = message!(
            "a sample is needed, to tell the input's shape",
            "입력의 모양을 알려면 예제가 필요합니다"
        );
        return Err(Fault::new(Kind::Usage, message).with_help(message!(
            "Copy a sample input into a file, and add --sample FILE. Or add -p PROBLEM.",
            "예제 입력을 파일에 복사해 --sample FILE로 지정하거나, -p로 문제를 지정하세요."
        )));
    }
    Ok(0)
}

fn make_example(folder: &Path, console: Console) -> Result<()> {
    let mut files = Files::default();
    template::example(console.locale).for_each(|(name, text)| files.add(name, text));
    files.write(folder)?;
    let name = folder.display();
    console.say(&message!(
        "Made {name}, with an example problem and a solution that has a bug. Find it:",
        "{name} 폴더에 연습 문제와 버그가 있는 코드를 만들었습니다. 버그를 찾아보세요:"
    ))?;
    console.suggest(&format!("banrye check {}", quoted(&folder.join(template::SOLUTION))))?;
    console.say(&message!(
        "\nFor a problem of your own, rewrite input.format, brute.py and test/ there. The comments \
         in problem.toml show the way.",
        "\n내 문제에 쓰려면 그 안의 input.format, brute.py와 test/를 고치면 됩니다. problem.toml의 \
         주석을 참고하세요."
    ))
}

fn make_own(arguments: &Arguments, console: Console) -> Result<()> {
    let (Arguments { folder, flags, .. }, mut files) = (arguments, Files::default());
    let references = files.add_references(&flags.reference)?;
    let described = flags.describe(&arguments.samples, console)?;
    let base = flags.problem.as_deref().map(problem::lasting_name).transpose()?;
    let (description, materials) = (Some(&*described.text), &described.materials);
    let parts =
        Ingredients { base: base.as_deref(), references: &references, description, materials };
    files.add_problem(parts, &Overrides::default(), console.locale)?;
    files.write(folder)?;
    show(folder, &described, console)?;
    let problem = problem::open(&folder.join("problem.toml"), None, builtin::for_checks())?;
    let mut command = format!("banrye check solution.py -p {}", quoted(folder));
    if problem.builtin.is_none() && problem.references.is_empty() {
        console.say(&message!(
            "Then check your solution. To find wrong answers, banrye needs a solution that you \
             trust: name it in problem.toml, or with --reference.",
            "이제 내 코드를 채점해 보세요. 틀린 답을 찾으려면 믿을 수 있는 정답 코드가 필요합니다. \
             problem.toml에 적거나 --reference로 지정하세요."
        ))?;
        command += " --reference right.py";
    } else {
        console.say(&message!("Then check your solution:", "이제 내 코드를 채점해 보세요:"))?;
    }
    console.suggest(&command)
}

/// A draft is never used unseen, so the whole description is shown.
fn show(folder: &Path, described: &Described, console: Console) -> Result<()> {
    let (name, path) = (folder.display(), folder.join(template::DESCRIPTION));
    let path = path.display();
    let mut opening = vec![message!("Made {name}.", "{name} 폴더를 만들었습니다.")];
    opening.extend(described.samples.iter().map(|Sample { name, answer, .. }| match answer {
        Some((answer, _)) => {
            let answer = answer.display();
            message!(
                "Copied {name}, and {answer} as its answer.",
                "복사한 예제: {name} (정답: {answer})"
            )
        }
        None => message!(
            "Copied {name}, which has no answer beside it.",
            "복사한 예제: {name} (옆에 정답 파일 없음)"
        ),
    }));
    opening.push(match described.basis {
        Basis::Own => message!(
            "{path} is the problem's description:",
            "문제의 입력 형식을 {path}에 적었습니다:"
        ),
        Basis::Learned => message!(
            "{path} was learned from the problem's validator, and may be too narrow:",
            "검증기에서 알아낸 입력 형식을 {path}에 적었습니다. 실제 조건보다 좁을 수 있습니다:"
        ),
        Basis::Draft => message!(
            "{path} is a draft, which nothing has checked:",
            "입력 형식의 초안을 {path}에 적었습니다. 아직 검증되지 않았습니다:"
        ),
    });
    console.say(&Message::join(&opening, "\n"))?;
    let lines = described.text.lines().map(|line| format!("  {}\n", printable(line)));
    console.print(&format!("\n{}\n", lines.collect::<String>()))?;
    if described.basis == Basis::Draft {
        console.say(&message!(
            "Correct the guesses that its comments mark by the statement, and then delete its first \
             line. Until then, a counterexample lists them.",
            "주석에 추측이라고 적힌 곳을 문제에 맞게 고친 뒤 첫 줄을 지우세요. 그전까지는 반례와 함께 \
             그 추측들을 알려 줍니다."
        ))?;
    }
    Ok(())
}
