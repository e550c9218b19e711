//! Makes a function a program: one that takes a JSON value a line, and prints the result as one.
//!
//! The user's file is staged as it is, and a *driver* beside it is what starts. So every line keeps
//! its number, and a changed copy gets its driver like any other source. The driver reads what
//! [`wire`] has made of the input, calls the function, and prints a last line with the result.
//! [`Calling`] does both translations around each run.

mod calling;
mod input_file;
mod native;
mod wire;

use std::path::PathBuf;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::{excerpt, message};
use banrye_code::signature::{Dialect, Function, Signature, ValueType};
use banrye_code::{Grammar, Rewrite, as_commonjs, lex};
pub use calling::Calling;
pub use input_file::with_input_served;
pub use native::{SUPPORT as NATIVE_SUPPORT, without_the_call};

use super::build::Staged;
use super::family::{jvm, python};
use super::source::Source;

/// How the name of each file of ours starts.
pub const PREFIX: &str = "banrye_";
pub const JVM: (&str, &str) = ("Driver.java", include_str!("Driver.java"));
/// On the user's first line, so that none moves.
const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; \
    import java.util.stream.*; import java.math.*; import java.util.concurrent.*; \
    import java.util.concurrent.atomic.*; import java.util.regex.*; ";
const JAVA_CLASSES: [(&str, &str); 3] = [
    ("ListNode", include_str!("leetcode/ListNode.java")),
    ("TreeNode", include_str!("leetcode/TreeNode.java")),
    ("Pair", include_str!("leetcode/Pair.java")),
];

/// What a staged function is called by.
#[derive(Clone, Debug)]
pub struct Driver {
    pub signature: Signature,
    /// The binary name of the class that holds it, on the JVM.
    class: String,
    /// The user's, for messages.
    file: PathBuf,
}

impl Driver {
    /// C returns a list without its length, which only the right answer can then give.
    pub fn needs_the_answer(&self) -> bool {
        self.signature.dialect == Dialect::Parsed(Grammar::C)
            && self.signature.functions()[0].result.kind.depth() > 0
    }

    /// A JavaScript function is out of the driver's reach unless its own text hands it over.
    pub fn handing_over(&self, script: &str) -> String {
        let name = self.signature.class.as_deref().unwrap_or(self.signature.name());
        let epilogue = format!(";typeof {name} === 'function' && banryeCall({name});");
        Rewrite::new(script).with_epilogue(&epilogue).text()
    }
}

/// The same, if the source is no function.
pub fn attached(mut staged: Staged, source: &Source) -> Result<Staged> {
    let (Some(signature), Some((name, bytes))) = (&source.function, staged.files.first()) else {
        return Ok(staged);
    };
    let (name, text) = (name.display().to_string(), String::from_utf8_lossy(bytes).into_owned());
    if !source.is_a_copy() {
        let at_fault = |fault: Fault| fault.in_file(source.path.display());
        require_callable(signature, &staged.text).map_err(at_fault)?;
    }
    let signature = signature.in_copy(&text);
    let package = jvm::package_of(&text);
    let class = package.clone() + signature.class.as_deref().unwrap_or("MainKt");
    let driver = Driver { signature, class, file: source.path.clone() };
    let is_leetcodes = driver.signature.is_leetcodes();
    match driver.signature.dialect {
        Dialect::Parsed(Grammar::Python) => {
            let start = "import banrye_driver\nbanrye_driver.run()\n";
            let leetcode = if is_leetcodes { "import banrye_leetcode\n" } else { "" };
            staged.add_source(python::HOSTING.0, python::HOSTING.1);
            staged.add_source("banrye_driver.py", include_str!("banrye_driver.py"));
            if is_leetcodes {
                staged.add_source("banrye_leetcode.py", include_str!("banrye_leetcode.py"));
            }
            staged.add_start("banrye_start.py", &[leetcode, start].concat());
        }
        Dialect::Parsed(Grammar::JavaScript) => {
            let script = as_commonjs(&driver.handing_over(&text)).into_owned();
            let name = name.replace('\\', "/");
            staged.add("banrye_script.cjs", &script);
            staged.add("banrye_driver.cjs", include_str!("banrye_driver.cjs"));
            staged.add("banrye_leetcode.cjs", include_str!("banrye_leetcode.cjs"));
            let start =
                format!("require('./banrye_driver.cjs')(require, {name:?}, {is_leetcodes})");
            staged.add_start("banrye_start.cjs", &start);
        }
        Dialect::Parsed(Grammar::C | Grammar::Cpp) => native::attach(&mut staged, &driver, &text),
        Dialect::Parsed(Grammar::Java) | Dialect::Kotlin => {
            staged.main_class = "banrye.Driver".into();
            if is_leetcodes && driver.signature.dialect != Dialect::Kotlin {
                add_what_java_gets(&mut staged, &text, &package);
            }
        }
    }
    Ok(Staged { driver: Some(driver), ..staged })
}

/// The words of a compiler or a runtime without the lines that speak of a driver, or quote one.
pub fn left_out_of(words: &str) -> String {
    let mut is_ours = false;
    let is_kept = |line: &&str| {
        let margin = line.trim_start_matches(|it: char| it == ' ' || it.is_ascii_digit());
        is_ours = line.contains("banrye_start") || is_ours && margin.starts_with('|');
        !is_ours
    };
    let kept = String::from_iter(words.split_inclusive('\n').filter(is_kept));
    kept.replace(JAVA_IMPORTS, "").replace("banrye_own_main", "main")
}

/// The user's code compiles, and the call of its function does not.
pub fn uncallable(source: &Source) -> Fault {
    let name = source.function.as_ref().map_or("", |it| it.name());
    let message = message!(
        "it compiles, but banrye cannot call `{name}` as it is declared",
        "컴파일은 되지만, 이렇게 선언된 `{name}` 함수는 banrye가 호출할 수 없습니다"
    );
    Fault::new(Kind::Unsupported, message).in_file(source.path.display()).with_help(message!(
        "Declare it as the site's template does: public, and with the same types.",
        "사이트가 준 코드와 똑같이 선언하세요. public이어야 하고 자료형도 같아야 합니다."
    ))
}

fn add_what_java_gets(staged: &mut Staged, text: &str, package: &str) {
    let package = package.strip_suffix('.');
    let after_package = package.and_then(|_| lex(text).find(|it| it.text == ";"));
    let mut rewrite = Rewrite::new(text);
    rewrite.insert(after_package.map_or(0, |it| it.range().end), JAVA_IMPORTS);
    staged.files[0].1 = rewrite.text().into_bytes();
    let is_wanted = |(name, _): &&(&str, &str)| text.contains(name) && !defines(text, name);
    let classes = String::from_iter(JAVA_CLASSES.iter().filter(is_wanted).map(|(_, code)| *code));
    let package = package.map(|it| format!("package {it};\n")).unwrap_or_default();
    staged.add_source("banrye_leetcode.java", &(package + &classes));
}

/// Many keep a copy of the site's node classes, to try their function at home.
fn defines(text: &str, class: &str) -> bool {
    let has = |phrase: String| !banrye_code::occurrences(text, &phrase).is_empty();
    ["class", "struct", "record"].iter().any(|keyword| {
        ["{", "<", "(", "implements"].iter().any(|next| has(format!("{keyword} {class} {next}")))
    })
}

fn require_callable(signature: &Signature, text: &str) -> Result<()> {
    let function @ Function { name, result, place, .. } = &signature.functions()[0];
    let is_native = matches!(signature.dialect, Dialect::Parsed(it) if it.is_native());
    let is_unnamed = is_native && result.kind == ValueType::Any;
    if let Some(declared) = function.unsupported().or(is_unnamed.then_some(result)) {
        let kind = excerpt(&declared.text);
        let message = message!(
            "`{name}` takes or returns a `{kind}`, a type that banrye does not support",
            "`{name}` 함수의 `{kind}` 자료형은 banrye가 지원하지 않습니다"
        );
        return Err(Fault::new(Kind::Unsupported, message).at(text, place.clone()).with_help(
            message!(
                "It supports numbers, booleans, characters, strings, ListNode, TreeNode and lists of \
                 these. Keep the types of the site's template.",
                "수, 불리언, 문자, 문자열, ListNode, TreeNode와 이들의 배열을 지원합니다. 사이트가 \
                 준 코드의 자료형을 그대로 쓰세요."
            ),
        ));
    }
    Ok(())
}
