//! Makes a function a program: one that takes a JSON value a line, and prints the result as one.
//!
//! The user's file is staged as it is, and a *driver* beside it is what starts. So every line keeps
//! its number, and a changed copy gets its driver like any other source. The driver reads what
//! [`wire`] has made of the input, calls the function, and prints a last line with the result.
//! [`Calling`] does both translations around each run.

mod calling;
mod calls;
mod complaints;
mod input_file;
mod native;
mod result;
#[cfg(test)]
mod tests;
mod wire;

use std::path::PathBuf;

use banrye_base::fault::{Fault, Result};
use banrye_code::signature::{Dialect, Signature};
use banrye_code::{Grammar, Rewrite, as_commonjs, lex};
pub use calling::Calling;
use complaints::require_callable;
pub use complaints::{left_out_of, of_another_compiler, uncallable};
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
