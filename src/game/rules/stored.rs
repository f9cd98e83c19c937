//! The stored form of the rules, which settings and results share.

use bevy::prelude::Resource;
use minefield::{Assists, FirstClick, NumberClick, Rules};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct StoredRules {
    pub first_click: FirstClickRule,
    pub question_marks: bool,
    pub number_click: NumberClickRule,
    pub loose_chords: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub flag_assist: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub chord_assist: bool,
}

#[derive(Resource, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum FirstClickRule {
    #[default]
    Opening,
    Safe,
}

#[derive(Resource, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum NumberClickRule {
    #[default]
    Single,
    Double,
    Never,
}

impl From<Rules> for StoredRules {
    fn from(rules: Rules) -> Self {
        Self {
            first_click: match rules.first_click {
                FirstClick::Opening => FirstClickRule::Opening,
                FirstClick::Safe => FirstClickRule::Safe,
            },
            question_marks: rules.question_marks,
            number_click: match rules.number_click {
                NumberClick::Single => NumberClickRule::Single,
                NumberClick::Double => NumberClickRule::Double,
                NumberClick::Never => NumberClickRule::Never,
            },
            loose_chords: rules.loose_chords,
            flag_assist: rules.assists.flags_around_numbers,
            chord_assist: rules.assists.chains_chords,
        }
    }
}

impl From<StoredRules> for Rules {
    fn from(stored: StoredRules) -> Self {
        Self {
            first_click: match stored.first_click {
                FirstClickRule::Opening => FirstClick::Opening,
                FirstClickRule::Safe => FirstClick::Safe,
            },
            question_marks: stored.question_marks,
            number_click: match stored.number_click {
                NumberClickRule::Single => NumberClick::Single,
                NumberClickRule::Double => NumberClick::Double,
                NumberClickRule::Never => NumberClick::Never,
            },
            loose_chords: stored.loose_chords,
            assists: Assists { flags_around_numbers: stored.flag_assist, chains_chords: stored.chord_assist },
        }
    }
}
