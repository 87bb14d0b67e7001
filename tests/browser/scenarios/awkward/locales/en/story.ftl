place-tree_house = in the tree house
    .to = to the tree house
    .name = <u>Tree house</u>
