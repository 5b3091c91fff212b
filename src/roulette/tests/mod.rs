mod models;
mod notation;

use super::*;
use crate::Money;

pub(crate) fn model(id: &str) -> Model {
    Model::built_in(id).unwrap()
}
