//! Stored types are not the game's types, so the game can change while what a release wrote still opens.

use serde::{Serialize, de::DeserializeOwned};

pub(crate) trait Stored: Clone + Send + Sync + 'static {
    type Form: Serialize + DeserializeOwned;

    fn to_form(&self) -> Self::Form;

    /// Returns `None` if a field makes no sense.
    fn from_form(form: Self::Form) -> Option<Self>;
}
