//! Why a command ends early, and the exit status that says so. Bad usage, status 2, is left to `clap`.

use std::{io, process::ExitCode};

use crate::output;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// Bad input or an impossible request, with the cause.
    #[error("{0}")]
    Refused(String),
    /// Some inputs were bad, and each has had its message.
    #[error("some inputs were refused")]
    AlreadyReported,
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    pub(crate) fn report(self) -> ExitCode {
        match self {
            // The reader has all that it wants, as `head` does.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Self::AlreadyReported => {}
            failure => output::complain(failure),
        }
        ExitCode::FAILURE
    }
}
