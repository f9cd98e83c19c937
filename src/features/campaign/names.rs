//! What each chapter is called, and the idea that it brings.

use minefield::campaign::{Chapter, Stage};

use crate::{
    app::{Msg, Phrase},
    game::levels::explain_shape,
};

pub(super) fn stage_name(stage: Stage) -> Phrase {
    Msg::CampaignStage.phrase().text("number", stage.number()).nested("chapter", chapter_name(stage.chapter()))
}

pub(crate) fn chapter_name(chapter: Chapter) -> Msg {
    match chapter {
        Chapter::OneNumber => Msg::ChapterOneNumber,
        Chapter::OneOne => Msg::PatternOneOne,
        Chapter::OneTwo => Msg::PatternOneTwo,
        Chapter::Walls => Msg::ChapterWalls,
        Chapter::Counting => Msg::PatternCount,
        Chapter::Groups => Msg::PatternGroup,
        Chapter::Chains => Msg::ChapterChains,
        Chapter::Summit => Msg::ChapterSummit,
        Chapter::Supposing => Msg::PatternCases,
        Chapter::Hexagons
        | Chapter::Triangles
        | Chapter::Pentagons
        | Chapter::Octagons
        | Chapter::Florets
        | Chapter::Kites => chapter.neighbourhood().shape.into(),
    }
}

pub(super) fn chapter_idea(chapter: Chapter) -> Msg {
    match chapter {
        Chapter::OneNumber => Msg::ChapterOneNumberIdea,
        Chapter::OneOne => Msg::ChapterOneOneIdea,
        Chapter::OneTwo => Msg::ChapterOneTwoIdea,
        Chapter::Walls => Msg::ChapterWallsIdea,
        Chapter::Counting => Msg::IdeaCount,
        Chapter::Groups => Msg::IdeaGroup,
        Chapter::Chains => Msg::IdeaChain,
        Chapter::Summit => Msg::ChapterSummitIdea,
        Chapter::Supposing => Msg::ChapterSupposingIdea,
        Chapter::Hexagons
        | Chapter::Triangles
        | Chapter::Pentagons
        | Chapter::Octagons
        | Chapter::Florets
        | Chapter::Kites => explain_shape(chapter.neighbourhood().shape),
    }
}
