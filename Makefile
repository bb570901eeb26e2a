.PHONY: run test docs clean

run:
	npm start

test:
	npm test

docs:
	npm run docs

clean:
	npm run clean
