toy.close
