//! Why a command ends early, and its exit status. Bad usage has status 2, and is left to `clap`.

use std::{io, process::ExitCode};

use crate::output;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// The input was bad or the request impossible, for this reason.
    #[error("{0}")]
    Refused(String),
    /// Some inputs were bad, and a message has been printed for each.
    #[error("some inputs were refused")]
    AlreadyReported,
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    pub(crate) fn report(self) -> ExitCode {
        match self {
            // The reader closed the pipe because it has all that it wants, as `head` does.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Self::AlreadyReported => {}
            failure => output::print_error(failure),
        }
        ExitCode::FAILURE
    }
}
