package database

import (
	"slices"

	"gorm.io/gorm"
)

// FindIn returns the rows of a query whose column holds one of the values, however many those are.
func FindIn[Row, Value any](query *gorm.DB, column string, values []Value) ([]Row, error) {
	var all []Row
	query = query.Session(&gorm.Session{})
	for chunk := range slices.Chunk(values, 5000) {
		var rows []Row
		if err := query.Where(column+" IN ?", chunk).Find(&rows).Error; err != nil {
			return nil, err
		}
		all = append(all, rows...)
	}
	return all, nil
}

// FindByKey is FindIn, with the rows keyed by that column.
func FindByKey[Key comparable, Row any](query *gorm.DB, column string, keys []Key, key func(Row) Key) (map[Key]Row, error) {
	rows, err := FindIn[Row](query, column, keys)
	found := make(map[Key]Row, len(rows))
	for _, row := range rows {
		found[key(row)] = row
	}
	return found, err
}
