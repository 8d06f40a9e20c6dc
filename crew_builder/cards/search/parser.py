"""Parsing a search. What is not understood is marked and left out, and the rest still works."""

from crew_builder.cards.pool import Pool
from crew_builder.cards.search.facets import MULTI_VALUE_FIELDS
from crew_builder.cards.search.fields import field_term, words_term
from crew_builder.cards.search.index import SearchIndex, index_of
from crew_builder.cards.search.query import Clause, Query, TextRepair
from crew_builder.cards.search.terms import AllOf, AnyOf, Not, OneOf, SearchTerm
from crew_builder.cards.search.tokens import FIELDS, SearchMistake, SearchToken, TokenKind, tokenise, unquote

MAX_LENGTH = 2_000
MAX_DEPTH = 20


def parse(text: str, pool: Pool) -> Query:
    """Parse a search of this pool. It never raises: the query lists what was not understood."""
    index = index_of(pool)
    return _Parser(text, index).parse() if text.strip() else Query(text, index)


class _Parser:
    def __init__(self, text: str, index: SearchIndex) -> None:
        self.text = text
        self.index = index
        self.remaining = tokenise(text[:MAX_LENGTH], index)[::-1]  # the next token is the last
        self.mistakes: list[SearchMistake] = []
        self.repairs: list[TextRepair] = []
        self.fields: set[str] = set()
        self.position = 0  # where the last token taken ends in the text
        self.too_deep = False

    def parse(self) -> Query:
        if len(self.text) > MAX_LENGTH:
            message = f"A search can be {MAX_LENGTH:,} characters long."
            self.mistakes.append(SearchMistake(MAX_LENGTH, len(self.text), message))
        branches = self.read_branches(0)
        has_top_level_or = len(branches) > 1
        clauses = branches[0]
        if has_top_level_or:
            clauses = [_join_branches(branches, clauses[0].start, self.position)]
        mistakes = tuple(sorted(self.mistakes))
        return Query(
            self.text, self.index, clauses, mistakes, frozenset(self.fields), self.repairs, has_top_level_or
        )

    def take_token(self) -> SearchToken:
        token = self.remaining.pop()
        self.position = token.end
        return token

    def skip_token(self, token: SearchToken, message: str) -> None:
        """Report a token that is out of place, and note the edit that removes it."""
        self.mistakes.append(SearchMistake(token.start, token.end, message))
        self.repairs.append(TextRepair(token.start, token.end, " "))

    def close_at_end(self, mark: str) -> None:
        """Note the edit that adds a missing quote or bracket to the end of the text."""
        self.repairs.append(TextRepair(len(self.text), len(self.text), mark))

    def read_branches(self, depth: int) -> list[list[Clause]]:
        """Read the clauses up to the closing bracket, split at each `or`."""
        branches: list[list[Clause]] = [[]]
        waiting_or: SearchToken | None = None
        while self.remaining and not (depth and self.remaining[-1].kind is TokenKind.CLOSE):
            token = self.take_token()
            if token.kind is TokenKind.CLOSE:
                self.skip_token(token, "This bracket closes nothing.")
            elif token.kind is TokenKind.OR:
                if waiting_or or not branches[-1]:
                    self.skip_token(token, "Put something to search for before “or”.")
                else:
                    waiting_or = token
            elif clause := self.read_clause(token, depth):
                if waiting_or:
                    branches.append([])
                waiting_or = None
                branches[-1].append(clause)
        if waiting_or:
            self.skip_token(waiting_or, "Put something to search for after “or”.")
        return branches

    def read_clause(self, token: SearchToken, depth: int) -> Clause | None:
        """Read a term or a group in brackets, with any minus signs before it."""
        first, negated = token, False
        while token.kind is TokenKind.NOT:
            after = self.remaining[-1] if self.remaining else None
            if not after or after.start > token.end or after.kind in (TokenKind.CLOSE, TokenKind.OR):
                self.skip_token(
                    SearchToken(TokenKind.NOT, first.start, token.end),
                    "Put what to leave out right after the minus.",
                )
                return None
            token, negated = self.take_token(), not negated
        term = self.read_group(token, depth + 1) if token.kind is TokenKind.OPEN else self.read_term(token)
        if term and negated:
            term = term.term if isinstance(term, Not) else Not(term)
        field = _chip_field(term) if term else FIELDS.get(token.field.lower(), "")
        return Clause(first.start, self.position, term, field)

    def read_group(self, bracket: SearchToken, depth: int) -> SearchTerm | None:
        if depth > MAX_DEPTH:
            self.mistakes.append(
                SearchMistake(bracket.start, len(self.text), f"Brackets can go {MAX_DEPTH} deep.")
            )
            self.remaining.clear()
            self.too_deep = True
            return None
        branches = self.read_branches(depth)
        if self.remaining:
            self.take_token()
            if not branches[0]:
                self.mistakes.append(SearchMistake(bracket.start, self.position, "These brackets are empty."))
        elif not self.too_deep:
            self.mistakes.append(SearchMistake(bracket.start, bracket.end, "This bracket is not closed."))
            self.close_at_end(")")
        return _join_branches(branches, bracket.start, self.position).term

    def read_term(self, token: SearchToken) -> SearchTerm | None:
        def report(message: str) -> None:
            self.mistakes.append(SearchMistake(token.start, token.end, message))

        if token.has_open_quote:
            report("This quote is not closed.")
            self.close_at_end('"')
        if token.kind is TokenKind.FIELD:
            if term := field_term(token, self.index, report):
                self.fields.add(FIELDS[token.field.lower()])
            return term
        words = unquote(token.value) if token.kind is TokenKind.PHRASE else token.value.strip(",:")
        return words_term("words", words, self.index)


def _join_branches(branches: list[list[Clause]], start: int, end: int) -> Clause:
    """Return one clause that matches a card if all the clauses of any branch do."""
    understood = ([clause.term for clause in branch if clause.term] for branch in branches)
    terms = [parts[0] if len(parts) == 1 else AllOf(parts) for parts in understood if parts]
    one_ofs = [term for term in terms if isinstance(term, OneOf)]
    term: SearchTerm | None
    if len(terms) < 2:
        term = terms[0] if terms else None
    elif len(one_ofs) == len(terms) and len({one_of.field for one_of in one_ofs}) == 1:
        # `c:red or c:blue` is `c:red,blue`, and selects the same chips.
        term = OneOf(one_ofs[0].field, frozenset().union(*(one_of.values for one_of in one_ofs)))
    else:
        term = AnyOf(terms)
    return Clause(start, end, term, _chip_field(term))


def _chip_field(term: SearchTerm | None) -> str:
    """Return the field whose chips can show this term, or "" if none can.

    Chips cannot show `-kw:blocker`, because it also admits the cards with no keyword at all.
    """
    if isinstance(term, Not) and isinstance(term.term, OneOf) and term.term.field not in MULTI_VALUE_FIELDS:
        return term.term.field
    return term.field if isinstance(term, OneOf) else ""
