[(region) (block) (dictionary) (file_metadata)] @fold
