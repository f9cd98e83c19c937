//! Loads a skin, and keeps a copy of it, so that it outlasts the folder that it came from.

use std::{fs, io, path::PathBuf};

use bevy::prelude::*;

use super::store_file;
use crate::{
    files::Refused,
    launch::Launch,
    notices::Notices,
    settings::{Settings, Theme},
    texts::Msg,
    theme::Skin,
};

const FILE: &str = "skin.png";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_systems(Startup, read_copy);
}

/// A folder that the player has chosen or dropped.
#[derive(Event)]
pub(crate) struct OpenSkin(pub PathBuf);

fn open(
    folder: On<OpenSkin>,
    launch: Res<Launch>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let skin = match Skin::from_folder(&folder.0) {
        Ok(skin) => skin,
        Err(cause) => {
            return commands
                .trigger(Refused(Msg::SkinRefused.phrase().text("folder", folder.0.display()).nested("cause", cause)));
        }
    };
    let kept = store_file::folder(&launch).ok_or(io::ErrorKind::NotFound.into()).and_then(|data| {
        fs::create_dir_all(&data)?;
        store_file::replace(&data, FILE, &mut skin.to_strip().as_slice())
    });
    notices.extend(kept.err().map(|error| Msg::SkinNotKept.phrase().text("cause", store_file::plain_words(&error))));
    commands.insert_resource(skin);
    settings.theme = Theme::Skin;
}

fn read_copy(
    launch: Res<Launch>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match store_file::folder(&launch).and_then(|data| Skin::from_strip(&fs::read(data.join(FILE)).ok()?)) {
        Some(skin) => commands.insert_resource(skin),
        None if settings.theme == Theme::Skin => {
            settings.theme = Theme::Classic;
            notices.push_back(Msg::SkinGone.into());
        }
        None => {}
    }
}
