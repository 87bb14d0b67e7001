action-own_up = own, owned, owning
    .rest = up to { $target }
