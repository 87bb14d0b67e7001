//! What can be done, apart from how it is asked for. Pages and the API call the same methods of `App`.

pub(crate) mod accounts;
