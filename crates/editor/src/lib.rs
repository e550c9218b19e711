//! The Monaco code editor, © Microsoft Corporation, under the MIT licence. It comes with a crate, so
//! building banrye needs no Node.

/// A module that exports the editor's API, with its styles and its languages.
pub const EDITOR: &str = include_str!(concat!(env!("MONACO"), "/editor.js"));

/// What the editor runs in a worker.
pub const WORKER: &str = include_str!(concat!(env!("MONACO"), "/editor.worker.js"));
