//! The size of the cells that the player chose.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::Setting;

/// Screen pixels to a bitmap's pixel, or `None` for automatic.
#[derive(Resource, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ChosenZoom(pub Option<u8>);

impl ChosenZoom {
    pub(crate) const MOST: u8 = 4;
}

impl Setting for ChosenZoom {
    const KEY: &'static str = "zoom";

    fn is_valid(&self) -> bool {
        self.0.is_none_or(|zoom| (1..=Self::MOST).contains(&zoom))
    }
}
