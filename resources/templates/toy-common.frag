// What is written here comes before the code of every other tab.
