//! A work as a problem folder, which the commands take.

use std::path::{self, Path, PathBuf};

use banrye_base::fault::{Fault, Result};
use banrye_base::file;
use banrye_base::text::{Locale, Message, message};
use banrye_engine::problem::{self, Materials};

use super::Desk;
use super::files::WorkFiles;
use super::store::Id;
use super::understanding::Understood;
use super::work::Work;
use crate::cli::new_files::{Files, Ingredients, quoted, require_a_free_place};

/// Gives what the user is to be told.
pub fn export(desk: &Desk, id: &Id, work: &Work, folder: &Path, locale: Locale) -> Result<Message> {
    let folder = &path::absolute(folder).map_err(|error| Fault::unwritable(folder, &error))?;
    require_a_free_place(folder)?;
    let (mut pasted, mut files) = (WorkFiles::whole(desk, id, work)?, Files::default());
    let Understood { problem, rules } = Understood::of(desk, id, work, &mut pasted)?;
    let lookup = &pasted.lookup;
    // A page may name a problem that is in no collection.
    let is_known = |it: &PathBuf| problem::open(it, None, lookup.builtins).is_ok();
    let base = lookup.name.clone().or(problem.name.map(PathBuf::from)).filter(is_known);
    // A followed file's may lie beside it.
    let page = lookup.materials.page.clone().or(problem.page);
    let base = base.map(|it| problem::lasting_name(&it)).transpose()?;
    let references = files.add_references(&lookup.overrides.references)?;
    // A problem that has a validator learns its own, and knows better than a copy of that.
    let is_needed = problem.validators.is_empty() || lookup.overrides.input_format.is_some();
    let description = rules.as_ref().filter(|_| is_needed).map(|it| it.text.get(locale));
    let parts = Ingredients {
        base: base.as_deref(),
        references: &references,
        description,
        materials: &Materials { page, samples: Vec::new() },
    };
    files.add_problem(parts, &work.overrides()?, locale)?;
    let solution = file::name_of(&pasted.solution.path);
    files.add(&solution, work.solution.text.clone());
    if lookup.materials.page.is_some() {
        files.add("page.txt", work.page.clone());
    }
    // They are no tests, since a draft may be all that says they are legal.
    for (input, place) in desk.store.counterexamples(id, work).into_iter().zip(1..) {
        files.add(format!("counterexamples/{place}.in"), input);
    }
    files.write(folder)?;
    let (mut solution, folder) = (quoted(&folder.join(solution)), folder.display());
    if !work.solution.language.is_empty() {
        solution += &format!(" --lang {}", work.solution.language);
    }
    Ok(message!(
        "Saved in {folder}. To check it in a terminal: `banrye check {solution}`",
        "{folder} 폴더에 저장했습니다. 터미널에서 검사하려면: `banrye check {solution}`"
    ))
}
