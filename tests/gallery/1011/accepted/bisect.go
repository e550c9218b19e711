package main

import (
	"fmt"
	"sort"
)

func main() {
	var trips int
	fmt.Scan(&trips)
	for ; trips > 0; trips-- {
		var x, y int
		fmt.Scan(&x, &y)
		fmt.Println(sort.Search(100000, func(n int) bool { return (n+1)*(n+1)/4 >= y-x }))
	}
}
