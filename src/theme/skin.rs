//! A skin, which is a set of tiles that the player supplies.

use std::sync::Arc;

use bevy::prelude::*;

use super::{picture::Picture, sprites::Tile};

/// The skin's tiles, in the order of [`Tile::layer`]. This resource exists once a skin has been loaded.
#[derive(Resource, Clone)]
pub(crate) struct Skin(pub(super) Arc<[Picture]>);

impl PartialEq for Skin {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Skin {
    pub(super) fn tile(&self, tile: Tile) -> &Picture {
        &self.0[usize::from(tile.layer())]
    }
}
