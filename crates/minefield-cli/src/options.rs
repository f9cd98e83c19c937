//! The options that several commands share.

use std::{num::NonZeroUsize, thread};

use clap::{Args, ValueEnum};
use minefield::{FirstClick, Size};

use crate::failure::Failure;

/// `--size` and `--first-click`.
#[derive(Args)]
pub(crate) struct BoardOptions {
    #[arg(long, allow_hyphen_values = true, help = "beginner, intermediate, expert or COLUMNSxROWSxMINES")]
    size: String,
    /// What the first click is promised
    #[arg(long, value_name = "RULE", default_value = "opening")]
    first_click: FirstClickName,
}

#[derive(Clone, Copy, ValueEnum)]
enum FirstClickName {
    /// It opens an area
    Opening,
    /// It is not a mine
    Safe,
}

impl BoardOptions {
    /// Parses the size. This is not left to `clap`, because a board that cannot exist is bad input and not bad usage.
    pub(crate) fn size(&self) -> Result<Size, Failure> {
        self.size.parse().map_err(|cause| Failure::Refused(format!("--size {}: {cause}", self.size)))
    }

    pub(crate) fn first_click(&self) -> FirstClick {
        match self.first_click {
            FirstClickName::Opening => FirstClick::Opening,
            FirstClickName::Safe => FirstClick::Safe,
        }
    }
}

/// `--threads`.
#[derive(Args)]
pub(crate) struct Threads {
    /// Work on up to this many threads, which never changes a result [default: one a core]
    #[arg(long, value_name = "T")]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    /// The number of threads to use. It never exceeds the cores, because further threads would only wait.
    pub(crate) fn count(&self) -> NonZeroUsize {
        let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        self.threads.map_or(cores, |asked| asked.min(cores))
    }
}
