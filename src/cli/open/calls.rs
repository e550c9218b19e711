//! What the page can ask for. `assets/api.js` is the other side.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::sleep;
use std::time::Duration;

use banrye_base::fault::Result;
use banrye_base::file;
use banrye_base::text::{Locale, grouped};
use banrye_exec::program::Languages;
use serde::Deserialize;
use serde_json::{Value, json};

use super::checking::{self, OwnInput};
use super::store::Id;
use super::work::{MOST_REFERENCES, Work};
use super::{Desk, export, setup, understanding};
use crate::cli::loopback::LARGEST_BODY;
use crate::report::app::{self, shell::Shell};
use crate::report::page::prose::paragraph;

/// How long an answer waits for news. A page asks again at once, as a timer in a hidden tab would lag.
const PATIENCE: Duration = Duration::from_millis(250);

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Call {
    Example,
    /// The stored work, unless it is still that revision.
    Load {
        id: Id,
        revision: Option<String>,
    },
    Save {
        id: Id,
        revision: String,
        work: Work,
    },
    Delete {
        id: Id,
    },
    Export {
        id: Id,
        work: Work,
        folder: PathBuf,
    },
    Understand {
        id: Id,
        work: Work,
    },
    /// The job's name is the work's id.
    Check {
        id: Id,
        work: Work,
        own: Option<OwnInput>,
    },
    Doctor,
    Collect {
        address: PathBuf,
    },
    /// Its parts come only if it is not the version that was `seen`.
    News {
        job: String,
        seen: u64,
    },
    Stop {
        job: String,
    },
}

/// With the work that is `wanted`, or else the followed file's, or else the latest.
pub fn shell(desk: &Desk, wanted: Option<String>, locale: Locale) -> Result<String> {
    let (works, unused, followed) = (desk.store.list(), Id::random()?, desk.followed.as_ref());
    let wanted = wanted.and_then(|it| Id::try_from(it).ok()).or(followed.map(|it| it.id.clone()));
    let work = wanted.map(|it| it.0).or(works.first().map(|it| it.0.clone()));
    let work = work.map_or_else(|| Id::random().map(|it| it.0), Ok)?;
    // A reload is no closed tab, however long its scripts take.
    desk.jobs.named(&work);
    let shell = Shell {
        work: &work,
        unused: &unused.0,
        works: &works,
        followed: followed.filter(|it| it.id.0 == work).map(|it| file::name_of(&it.path)),
        languages: &Vec::from(Languages::load()?.all()),
        most_bytes: LARGEST_BODY,
        most_references: MOST_REFERENCES,
        locale,
    };
    Ok(shell.render())
}

/// A fault of the user's is an answer like any other.
pub fn answer(desk: &Arc<Desk>, call: Call, locale: Locale) -> Value {
    let done = |()| json!({});
    let answer = match call {
        Call::Example => Ok(json!({"work": Work::example(locale)})),
        Call::Load { id, revision } => load(desk, id, revision),
        Call::Save { id, revision, work } => desk
            .store
            .save(id, &revision, &work)
            .map(|id| json!({"id": id, "revision": work.revision()})),
        Call::Delete { id } => {
            desk.jobs.forget(&id.0);
            desk.store.delete(&id).map(done)
        }
        Call::Export { id, work, folder } => export::export(desk, &id, &work, &folder, locale)
            .map(|it| json!({"said": paragraph(&it, locale).0})),
        Call::Understand { id, work } => understanding::answer(desk, &id, &work, locale),
        Call::Check { id, work, own } => checking::start(desk, id, work, own).map(done),
        Call::Doctor => setup::examine(desk).map(done),
        Call::Collect { address } => setup::collect(desk, address).map(done),
        Call::News { job, seen } => Ok(news(desk, &job, seen, locale)),
        Call::Stop { job } => {
            desk.jobs.named(&job).inspect(|it| it.cancel.cancel());
            Ok(json!({}))
        }
    };
    answer.unwrap_or_else(|fault| json!({"fault": app::fault(&fault, locale).0}))
}

/// A followed file that has been saved is checked again, if it was before.
fn load(desk: &Arc<Desk>, id: Id, known: Option<String>) -> Result<Value> {
    let followed = desk.followed.as_ref().filter(|it| it.id == id && it.is_calm());
    let is_saved = followed.map_or(Ok(false), |it| it.copy_into(&desk.store))?;
    let work = desk.store.load(&id)?.work;
    if is_saved && desk.jobs.named(&id.0).is_some() {
        // The page hears of what is lacking when it asks what was understood.
        drop(checking::start(desk, id, work.clone(), None));
    }
    let revision = work.revision();
    Ok(json!({"work": (known.as_ref() != Some(&revision)).then_some(work), "revision": revision}))
}

fn news(desk: &Desk, name: &str, seen: u64, locale: Locale) -> Value {
    let Some(job) = desk.jobs.named(name) else {
        sleep(PATIENCE);
        return json!({"version": 0, "isOver": true, "revision": ""});
    };
    let state = job.state(seen, PATIENCE);
    let parts = (state.version != seen).then(|| {
        let parts = state.parts.iter().map(|(name, part)| (*name, part.get(locale).to_owned()));
        let mut parts = Vec::from_iter(parts);
        // Below the headline, since one may put that in doubt.
        parts.insert(parts.len().min(1), ("notes", app::notes(&state.notes, locale).0));
        parts
    });
    let count = job.count.load(Relaxed);
    json!({
        "version": state.version,
        "isOver": state.is_over,
        "doing": state.doing.get(locale),
        "count": (count > 0).then(|| grouped(count)),
        "revision": state.revision,
        "parts": parts,
    })
}
