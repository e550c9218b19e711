//! Where a problem comes from.
