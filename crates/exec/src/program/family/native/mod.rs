//! C, C++ and Rust. A warm run is a child of a second binary, which has a fork server linked in.

mod binary;
mod includes;
mod older;
mod precompile;
mod sanitizers;
pub mod testlib;

use std::ffi::OsString;

use banrye_base::fault::Result;
pub use binary::{StaticData, sampled_lines, static_data};
pub use includes::{included, local_headers};
pub use older::older_rules;
pub use precompile::ALL_STANDARD;

use super::{Built, Order, Wrapper, build_runtime};
use crate::parallel::join;
use crate::program::build::{
    Compiler, Entry, LINKER_LISTING, PROGRAM_FILE, Profile, Recipe, Staged, optional,
};
use crate::program::language::{Family, Language};
use crate::program::source::Source;
use crate::program::{compat, counters, driver};

pub(super) const SERVER: [(&str, &str); 2] =
    [("fork_server.c", include_str!("fork_server.c")), ("snapshot.h", include_str!("snapshot.h"))];
/// Its source, and the flag with which an address in a sample is one in the file.
const PROFILER: (&str, &str) = match cfg!(windows) {
    true => (include_str!("windows/profiler.c"), "-Wl,--image-base,0x400000"),
    false => (include_str!("profiler.c"), "-no-pie"),
};
/// The kernel keeps rseq's fields in a program's memory, where no snapshot may rewrite them.
pub(super) const WITHOUT_RSEQ: [(&str, &str); 1] = [("GLIBC_TUNABLES", "glibc.pthread.rseq=0")];

pub(super) fn build(compiler: &Compiler, order: &Order) -> Result<Built> {
    let Some(staged) = testlib::with_prelude(order.staged, order.source) else {
        return build_staged(compiler, order);
    };
    let mut source = order.source.clone();
    // Once only, so that a source that has it already keeps its precompiled header.
    source.flags.retain(|flag| flag != "-Og");
    source.flags.push("-Og".into());
    build_staged(compiler, &Order { source: &source, staged: &staged, ..*order })
}

fn build_staged(compiler: &Compiler, order: &Order) -> Result<Built> {
    let (recipe, _headers) = compiling(compiler, order)?;
    let support = order.staged.driver.as_ref().map(|_| object(compiler, &driver::NATIVE_SUPPORT));
    let support = support.transpose()?.flatten();
    let objects = Vec::from_iter(support.iter().map(|it| it.folder.join(PROGRAM_FILE).into()));
    if order.profile == Profile::Sanitized || order.source.asks_for_sanitizers() {
        return Ok(compiler.compile(&recipe.with_flags(objects))?.map(|entry| (entry, None)));
    }
    let counters = (order.profile == Profile::Counted).then(|| counters(compiler)).transpose()?;
    let (_counters, to_count) = counters.unwrap_or_default();
    let link_flags = [link_flags(compiler)?, objects, to_count].concat();
    let mut whole = recipe.with_flags(link_flags.clone());
    if order.profile == Profile::Sampled {
        let profiler = object(compiler, &[("profiler.c", PROFILER.0)])?;
        whole.first_flags.extend(["-g1".into(), PROFILER.1.into()]);
        whole.first_flags.extend(profiler.iter().map(|it| it.folder.join(PROGRAM_FILE).into()));
        return Ok(compiler.compile(&whole)?.map(|entry| (entry, None)));
    }
    if order.profile == Profile::Rewrapped {
        let handler = object(compiler, &[("rewrap.c", include_str!("rewrap.c"))])?;
        let of_clang = vec!["-ftrapv-handler=banrye_overflow".into()];
        whole.last_flags.extend(compiler.all_supported(&[vec!["-ftrapv".into()], of_clang])?);
        whole.last_flags.push("-O0".into());
        whole.first_flags.extend(handler.iter().map(|it| it.folder.join(PROGRAM_FILE).into()));
        return Ok(compiler.compile(&whole)?.map(|entry| (entry, None)));
    }
    let server =
        if order.warm && cfg!(target_os = "linux") { object(compiler, &SERVER)? } else { None };
    let Some(server) = server else { return Ok(compiler.compile(&whole)?.map(|it| (it, None))) };
    // Linking is a third of such a build. With no one listening, the fork server does nothing.
    if (order.source.is_a_tool || order.profile == Profile::Counted)
        && let served = with_server(compiler, &whole, &server)
        && let Some(entry) = optional(compiler.compile(&served))?
    {
        // Each holds the one entry in the cache.
        let again = optional(compiler.compile(&served))?;
        return Ok(Ok((entry, again.map(|it| wrapper(compiler, it)))));
    }
    if !is_separable(compiler, &recipe) {
        return build_both(compiler, &whole, &server);
    }

    // Compiling is most of the work, and one object serves both binaries.
    let object = match compiler.compile(&recipe.with_flags(["-c".into()]))? {
        Ok(object) => object,
        Err(error) => return Ok(Err(error)),
    };
    let staged = Staged { sources: vec![object.folder.join(PROGRAM_FILE)], ..Staged::default() };
    let linking = Recipe {
        first_flags: link_flags,
        last_flags: recipe.last_flags.clone(),
        ..Recipe::new(&staged, recipe.template)
    };
    match optional(build_both(compiler, &linking, &server))? {
        Some(both) => Ok(Ok(both)),
        // The linker's complaint is to name the user's file, and not our object.
        None => Ok(compiler.compile(&whole)?.map(|entry| (entry, None))),
    }
}

/// The recipe but for what only linking needs, and the files of ours that it uses.
fn compiling<'a>(compiler: &Compiler<'a>, order: &'a Order) -> Result<(Recipe<'a>, Vec<Entry>)> {
    let (language, source) = (&compiler.toolchain.language, order.source);
    let is_c = language.family == Family::C;
    let listing: &[&str] = if is_c { &["-MD", "-MF", "-"] } else { &["--emit=link,dep-info=-"] };
    let listing = compiler.all_supported(&[listing.iter().map(|&flag| flag.into()).collect()])?;
    let mut recipe = order.recipe(compiler);
    recipe.lists_files = !listing.is_empty();
    recipe.first_flags =
        [compiler.first_supported(&each_alone(standards(language, source)))?, listing].concat();
    if !is_c {
        return Ok((recipe, Vec::new()));
    }

    recipe.first_flags.extend(compat::C_FLAGS.iter().map(OsString::from));
    // Searched last, so only a library that lacks its own gets ours.
    let all_standard = build_runtime(
        compiler,
        &[(precompile::ALL_STANDARD, include_str!("all_standard.h"))],
        &[],
    )?;
    recipe
        .first_flags
        .extend(all_standard.iter().flat_map(|it| ["-idirafter".into(), it.folder.clone().into()]));

    let as_judged = matches!(order.profile, Profile::Judge | Profile::FreshOnly | Profile::Counted);
    let (checks, reporter) = match order.profile {
        Profile::Sanitized => sanitizers::flags(compiler)?,
        _ => Default::default(),
    };
    recipe.last_flags.extend(checks);
    // Each kind of build needs a header of its own, and each is 100 MB.
    let is_common =
        as_judged || order.profile == Profile::Sanitized && !testlib::is_used(order.staged);
    let precompiled =
        if is_common { precompile::header_folder(compiler, &recipe, source)? } else { None };
    let (precompiled, to_use_it) = precompiled.map(|it| (it.entry, it.flags)).unzip();
    recipe.first_flags.extend(to_use_it.into_iter().flatten());
    // It changes no header, so it comes after that has been chosen.
    if order.profile == Profile::Counted {
        recipe.first_flags.push("-fsanitize-coverage=trace-pc,trace-cmp".into());
    }
    // Most of testlib's functions are not inline, so each is compiled unless nothing else can call it.
    if as_judged && is_separable(compiler, &recipe) && testlib::is_used(order.staged) {
        recipe.first_flags.extend(compiler.all_supported(&[vec!["-fwhole-program".into()]])?);
    }
    // The compiler lists neither the headers inside that one, nor a new one that hides an old.
    recipe.also_keyed_by.extend(precompiled.iter().map(|entry| entry.version().to_string()));
    for (path, text) in local_headers(source) {
        recipe.also_keyed_by.extend([path.display().to_string(), text]);
    }
    let beside = includes::may_look_beside(order.staged).then(|| source.folder());
    let own =
        Vec::from_iter(beside.into_iter().chain(source.include_folders.iter().map(AsRef::as_ref)));
    let (own, copies) = compat::reachable(compiler, source, &own)?;
    let (beside, included) = own.split_at(beside.iter().len());
    let first = precompiled.iter().map(|entry| &entry.folder);
    let for_quotes = first.clone().filter(|_| !beside.is_empty()).chain(beside);
    let for_all = first.chain(included).map(|it| ("-I", it));
    for (flag, folder) in for_quotes.map(|it| ("-iquote", it)).chain(for_all) {
        recipe.first_flags.extend([flag.into(), folder.into()]);
    }
    Ok((recipe, [precompiled, all_standard, copies, reporter].into_iter().flatten().collect()))
}

/// Those of the table that the source's judge offers, the newest first. All of them, if it offers none.
fn standards<'l>(language: &'l Language, source: &Source) -> &'l [String] {
    let is_offered = |flag: &String| {
        let year = flag.rsplit_once("++").and_then(|(_, year)| year.parse::<u32>().ok());
        year.zip(source.newest_standard).is_none_or(|(year, newest)| year <= newest || year == 98)
    };
    &language.standards[language.standards.iter().position(is_offered).unwrap_or(0)..]
}

fn link_flags(compiler: &Compiler) -> Result<Vec<OsString>> {
    let language = &compiler.toolchain.language;
    let mut choices = each_alone(&language.link);
    if language.family == Family::C {
        choices.push(vec![format!("-Wl,--dependency-file={LINKER_LISTING}")]);
    }
    compiler.all_supported(&choices)
}

fn each_alone(flags: &[String]) -> Vec<Vec<String>> {
    flags.iter().map(|flag| vec![flag.clone()]).collect()
}

/// Whether the same command compiles with `-c` and links an object: it has one source, names no
/// other file, and does not say what language its files are in.
fn is_separable(compiler: &Compiler, recipe: &Recipe) -> bool {
    let is_neutral = |word: &str| {
        ["{source}", "{program}"].contains(&word)
            || (word.starts_with('-') && !word.starts_with("-x"))
    };
    let flags = recipe.last_flags.iter().map(|flag| flag.to_str().unwrap_or_default());
    compiler.toolchain.language.family == Family::C
        && recipe.staged.sources.len() == 1
        && recipe.template.iter().any(|word| word == "{program}")
        && recipe.template.iter().skip(1).map(String::as_str).chain(flags).all(is_neutral)
}

/// What a counted build is linked with, and the flags for that.
fn counters(compiler: &Compiler) -> Result<(Option<Entry>, Vec<OsString>)> {
    const MOVERS: &str = "-Wl,--wrap=memmove,--wrap=memcpy,--wrap=memset,--wrap=strlen";
    let entry = object(compiler, &[counters::NATIVE])?;
    let object = entry.iter().map(|it| it.folder.join(PROGRAM_FILE).into());
    let flags = object.chain(cfg!(target_os = "linux").then(|| MOVERS.into())).collect();
    Ok((entry, flags))
}

/// The first of our own `files`, to link in.
fn object(compiler: &Compiler, files: &[(&str, &str)]) -> Result<Option<Entry>> {
    let language = &compiler.toolchain.language;
    let own = language.compile.first().filter(|_| language.family == Family::C);
    let c_compiler = own.map_or("cc", String::as_str);
    let command = [c_compiler, "-O2", "-fPIC", "-x", "c", "-c", files[0].0, "-o", "{program}"];
    build_runtime(compiler, files, &[&command, compat::C_FLAGS].concat())
}

/// The plain binary, and beside it the one with the fork server.
fn build_both(compiler: &Compiler, recipe: &Recipe, server: &Entry) -> Result<Built> {
    let (plain, warm) = join(
        || compiler.compile(recipe),
        || optional(compiler.compile(&with_server(compiler, recipe, server))),
    );
    let (plain, warm) = (plain?, warm?);
    Ok(plain.map(|entry| (entry, warm.map(|it| wrapper(compiler, it)))))
}

fn with_server<'r>(compiler: &Compiler, recipe: &Recipe<'r>, server: &Entry) -> Recipe<'r> {
    let is_c = compiler.toolchain.language.family == Family::C;
    let mut flag = OsString::from(if is_c { "" } else { "-Clink-arg=" });
    flag.push(server.folder.join(PROGRAM_FILE));
    recipe.with_flags([flag])
}

fn wrapper(compiler: &Compiler, entry: Entry) -> Wrapper {
    let run = compiler.toolchain.language.run.clone();
    Wrapper { entry, replaces_program: true, run, environment: &WITHOUT_RSEQ, extra_bytes: 0 }
}
