//! No-guess boards, their figures and their codes, through the public interface.

mod bbbv;
mod codes;
mod daily;
mod grades;
mod no_guess;
mod pictures;
mod reference_grader;
