//! No-guess boards, their figures and their codes, through the public interface.

mod bbbv;
mod codes;
mod daily;
mod grades;
mod no_guess;
#[path = "../common/other_sizes.rs"]
mod other_sizes;
mod pictures;
mod reference_grader;
