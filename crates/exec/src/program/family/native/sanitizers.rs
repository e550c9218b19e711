//! The flags of a build that reports undefined behaviour.

use std::ffi::OsString;

use banrye_base::fault::Result;

use crate::program::build::{Compiler, Entry};
use crate::program::family::build_runtime;

const ALWAYS: [&str; 4] = ["-g1", "-O0", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"];
const WHOLE: &str = "-fsanitize=address,undefined";
/// Those that `ubsan.c` can report.
const FEWER: &str =
    "-fsanitize=signed-integer-overflow,integer-divide-by-zero,bounds,shift,null,return";
const RUNTIME: [(&str, &str); 1] = [("ubsan.c", include_str!("ubsan.c"))];

/// With our own runtime, where the compiler comes without one, as MinGW does.
pub fn flags(compiler: &Compiler) -> Result<(Vec<OsString>, Option<Entry>)> {
    let with = |more: &[OsString]| [&ALWAYS.map(OsString::from), more].concat();
    let whole = compiler.first_supported(&[vec![WHOLE.into()]])?;
    let tool = compiler.toolchain.language.compile.first().filter(|_| whole.is_empty());
    // The compiler asks for `-lubsan`, and the linker takes an object under that name too.
    let build = |tool: &String| {
        build_runtime(compiler, &RUNTIME, &[tool, "-x", "c", "-c", "ubsan.c", "-o", "libubsan.a"])
    };
    let Some(runtime) = tool.map(build).transpose()?.flatten() else {
        return Ok((with(&[WHOLE.into()]), None));
    };
    let own = [FEWER.into(), "-L".into(), runtime.folder.clone().into()];
    Ok((with(&[&own, super::link_flags(compiler)?.as_slice()].concat()), Some(runtime)))
}
