action-own_up = gestehen, gesteht, gestanden
    .object = es { $target-dat }
