//! The eight verdicts.

use banrye_base::text::{Message, message};
use serde::Serialize;

use super::compare::Difference;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Verdict {
    #[serde(rename = "AC")]
    Accepted,
    #[serde(rename = "WA")]
    WrongAnswer,
    #[serde(rename = "PE")]
    PresentationError,
    #[serde(rename = "TLE")]
    TimeLimit,
    #[serde(rename = "MLE")]
    MemoryLimit,
    #[serde(rename = "OLE")]
    OutputLimit,
    #[serde(rename = "RE")]
    RuntimeError,
    #[serde(rename = "CE")]
    CompileError,
}

impl Verdict {
    pub fn name(self) -> Message {
        match self {
            Verdict::Accepted => message!("Accepted", "맞았습니다"),
            Verdict::WrongAnswer => message!("Wrong answer", "틀렸습니다"),
            Verdict::PresentationError => {
                message!("Presentation error", "출력 형식이 잘못되었습니다")
            }
            Verdict::TimeLimit => message!("Time limit exceeded", "시간 초과"),
            Verdict::MemoryLimit => message!("Memory limit exceeded", "메모리 초과"),
            Verdict::OutputLimit => message!("Output limit exceeded", "출력 초과"),
            Verdict::RuntimeError => message!("Runtime error", "런타임 에러"),
            Verdict::CompileError => message!("Compile error", "컴파일 에러"),
        }
    }

    /// Whether the run broke a limit, which makes every such run a slow one.
    pub fn is_over_a_limit(self) -> bool {
        matches!(self, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit)
    }
}

/// A verdict against a run, with what is known of why.
#[derive(Clone, Debug)]
pub struct Rejection {
    pub verdict: Verdict,
    pub reason: Option<Message>,
    pub difference: Option<Difference>,
    pub error: Option<RuntimeError>,
    /// Of the solution, where its runtime says that it crashed.
    pub line: Option<u32>,
}

/// The uncaught errors that banrye acts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuntimeError {
    StackOverflow,
    OutOfBounds,
    PermissionDenied,
}

impl RuntimeError {
    /// By what runtimes and the system call these errors.
    pub fn of(stderr: &str) -> Option<Self> {
        const NAMES: [(&str, RuntimeError); 20] = [
            ("RecursionError", RuntimeError::StackOverflow),
            ("StackOverflowError", RuntimeError::StackOverflow),
            ("StackOverflowException", RuntimeError::StackOverflow),
            ("Maximum call stack", RuntimeError::StackOverflow),
            ("has overflowed its stack", RuntimeError::StackOverflow),
            ("goroutine stack exceeds", RuntimeError::StackOverflow),
            ("\nIndexError: ", RuntimeError::OutOfBounds),
            ("IndexOutOfBoundsException", RuntimeError::OutOfBounds),
            ("IndexOutOfRangeException", RuntimeError::OutOfBounds),
            ("ArgumentOutOfRangeException: Index", RuntimeError::OutOfBounds),
            ("instance of 'std::out_of_range'", RuntimeError::OutOfBounds),
            ("\nindex out of bounds: ", RuntimeError::OutOfBounds),
            (" out of range for slice", RuntimeError::OutOfBounds),
            ("runtime error: index out of range", RuntimeError::OutOfBounds),
            ("runtime error: slice bounds out of range", RuntimeError::OutOfBounds),
            ("Permission denied", RuntimeError::PermissionDenied),
            ("permission denied", RuntimeError::PermissionDenied),
            ("AccessDeniedException", RuntimeError::PermissionDenied),
            ("UnauthorizedAccessException", RuntimeError::PermissionDenied),
            ("Operation not permitted", RuntimeError::PermissionDenied),
        ];
        NAMES.into_iter().find_map(|(name, error)| stderr.contains(name).then_some(error))
    }
}

impl Rejection {
    pub fn new(verdict: Verdict, reason: Option<Message>) -> Self {
        Self { verdict, reason, difference: None, error: None, line: None }
    }

    /// The first that differ, of the answer and of the output.
    pub fn words(&self) -> Option<[String; 2]> {
        self.difference.as_ref().map(|it| it.words.clone())
    }
}
