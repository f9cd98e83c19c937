//! The lessons, in their order.

use minefield::{coach::Pattern, puzzle::PuzzleTopic};

use crate::{app::Msg, features::coach::pattern_name};

/// A lesson is finished after so many of its puzzles have been solved.
pub(super) const PUZZLES_IN_A_LESSON: u32 = 3;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lesson {
    FirstGame,
    /// An example of the topic, and then puzzles of it.
    Puzzles(PuzzleTopic),
}

/// The lesson after the first game is on this.
pub(super) const FIRST_TOPIC: PuzzleTopic = PuzzleTopic::Pattern(Pattern::Filled);

pub(super) const COURSE: [Lesson; 15] = [
    Lesson::FirstGame,
    Lesson::Puzzles(FIRST_TOPIC),
    Lesson::Puzzles(PuzzleTopic::Pattern(Pattern::Satisfied)),
    Lesson::Puzzles(PuzzleTopic::Pattern(Pattern::OneOne)),
    Lesson::Puzzles(PuzzleTopic::Pattern(Pattern::OneTwo)),
    Lesson::Puzzles(PuzzleTopic::Reduction),
    Lesson::Puzzles(PuzzleTopic::Pattern(Pattern::OneTwoOne)),
    Lesson::Puzzles(PuzzleTopic::Pattern(Pattern::OneTwoTwoOne)),
    Lesson::Puzzles(PuzzleTopic::Pattern(Pattern::Corner)),
    Lesson::Puzzles(PuzzleTopic::Pattern(Pattern::Group)),
    Lesson::Puzzles(PuzzleTopic::Pattern(Pattern::Chain)),
    Lesson::Puzzles(PuzzleTopic::Pattern(Pattern::Cases)),
    Lesson::Puzzles(PuzzleTopic::Pattern(Pattern::Count)),
    Lesson::Puzzles(PuzzleTopic::FiftyFifty),
    Lesson::Puzzles(PuzzleTopic::SafestGuess),
];

impl Lesson {
    /// The name under which it is stored.
    pub(super) fn id(self) -> &'static str {
        match self {
            Self::FirstGame => "first-game",
            Self::Puzzles(PuzzleTopic::Pattern(pattern)) => pattern.id(),
            Self::Puzzles(PuzzleTopic::Reduction) => "reduction",
            Self::Puzzles(PuzzleTopic::FiftyFifty) => "50/50",
            Self::Puzzles(PuzzleTopic::SafestGuess | PuzzleTopic::Mixed | PuzzleTopic::NoSafeCell) => "safest-guess",
        }
    }

    pub(super) fn name(self) -> Msg {
        match self {
            Self::FirstGame => Msg::LessonFirstGame,
            Self::Puzzles(PuzzleTopic::Pattern(pattern)) => pattern_name(pattern),
            Self::Puzzles(PuzzleTopic::Reduction) => Msg::LessonReduction,
            Self::Puzzles(PuzzleTopic::FiftyFifty) => Msg::LessonFiftyFifty,
            Self::Puzzles(PuzzleTopic::SafestGuess | PuzzleTopic::Mixed | PuzzleTopic::NoSafeCell) => {
                Msg::LessonSafestGuess
            }
        }
    }

    /// What it teaches, in a sentence or two.
    pub(super) fn idea(self) -> Msg {
        match self {
            Self::FirstGame => Msg::IdeaFirstGame,
            Self::Puzzles(PuzzleTopic::Pattern(pattern)) => match pattern {
                Pattern::Satisfied => Msg::IdeaSatisfied,
                Pattern::Filled => Msg::IdeaFilled,
                Pattern::OneOne => Msg::IdeaOneOne,
                Pattern::OneTwo => Msg::IdeaOneTwo,
                Pattern::OneTwoOne => Msg::IdeaOneTwoOne,
                Pattern::OneTwoTwoOne => Msg::IdeaOneTwoTwoOne,
                Pattern::Corner => Msg::IdeaCorner,
                Pattern::Group => Msg::IdeaGroup,
                Pattern::Chain => Msg::IdeaChain,
                Pattern::Count => Msg::IdeaCount,
                Pattern::Cases => Msg::IdeaCases,
            },
            Self::Puzzles(PuzzleTopic::Reduction) => Msg::IdeaReduction,
            Self::Puzzles(PuzzleTopic::FiftyFifty) => Msg::IdeaFiftyFifty,
            Self::Puzzles(PuzzleTopic::SafestGuess | PuzzleTopic::Mixed | PuzzleTopic::NoSafeCell) => {
                Msg::IdeaSafestGuess
            }
        }
    }

    pub(super) fn next(self) -> Option<Self> {
        COURSE.into_iter().skip_while(|&lesson| lesson != self).nth(1)
    }
}
