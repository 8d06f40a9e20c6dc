"""Reading a search. What is not understood is marked and left out, and the rest still works."""

from crew_builder.cards.pool import Pool
from crew_builder.cards.search.fields import field_term, words_term
from crew_builder.cards.search.index import SEVERAL_A_CARD, Index, index_of
from crew_builder.cards.search.query import Clause, Mend, Query
from crew_builder.cards.search.terms import AllOf, AnyOf, Not, OneOf, Term
from crew_builder.cards.search.tokens import FIELDS, Kind, Misread, Token, tokens_of, unquoted

MAX_LENGTH = 2_000
MAX_DEPTH = 20


def parse(text: str, pool: Pool) -> Query:
    """Never raises: see `Query.misreads` and `Query.strict`."""
    index = index_of(pool)
    return _Parser(text, index).query() if text.strip() else Query(text, index)


class _Parser:
    def __init__(self, text: str, index: Index) -> None:
        self.text, self.index = text, index
        self.ahead = tokens_of(text[:MAX_LENGTH], index)[::-1]
        self.misreads: list[Misread] = []
        self.mends: list[Mend] = []
        self.fields: set[str] = set()
        self.read_to = 0
        self.too_deep = False

    def query(self) -> Query:
        if len(self.text) > MAX_LENGTH:
            message = f"A search can be {MAX_LENGTH:,} characters long."
            self.misreads.append(Misread(MAX_LENGTH, len(self.text), message))
        branches = self.branches(0)
        either = len(branches) > 1
        clauses = [_joined(branches, branches[0][0].start, self.read_to)] if either else branches[0]
        misreads = tuple(sorted(self.misreads))
        return Query(self.text, self.index, clauses, misreads, frozenset(self.fields), self.mends, either)

    def take(self) -> Token:
        token = self.ahead.pop()
        self.read_to = token.end
        return token

    def drop(self, token: Token, message: str) -> None:
        self.misreads.append(Misread(token.start, token.end, message))
        self.mends.append(Mend(token.start, token.end, " "))

    def close(self, mark: str) -> None:
        self.mends.append(Mend(len(self.text), len(self.text), mark))

    def branches(self, depth: int) -> list[list[Clause]]:
        """The clauses up to the closing bracket, split at each `or`."""
        branches: list[list[Clause]] = [[]]
        waiting_or: Token | None = None
        while self.ahead and not (depth and self.ahead[-1].kind is Kind.CLOSE):
            token = self.take()
            if token.kind is Kind.CLOSE:
                self.drop(token, "This bracket closes nothing.")
            elif token.kind is Kind.OR:
                if waiting_or or not branches[-1]:
                    self.drop(token, "Put something to search for before “or”.")
                else:
                    waiting_or = token
            elif clause := self.clause(token, depth):
                if waiting_or:
                    branches.append([])
                waiting_or = None
                branches[-1].append(clause)
        if waiting_or:
            self.drop(waiting_or, "Put something to search for after “or”.")
        return branches

    def clause(self, token: Token, depth: int) -> Clause | None:
        first, negated = token, False
        while token.kind is Kind.NOT:
            after = self.ahead[-1] if self.ahead else None
            if not after or after.start > token.end or after.kind in (Kind.CLOSE, Kind.OR):
                self.drop(
                    Token(Kind.NOT, first.start, token.end), "Put what to leave out right after the minus."
                )
                return None
            token, negated = self.take(), not negated
        term = self.group(token, depth + 1) if token.kind is Kind.OPEN else self.term(token)
        if term and negated:
            term = term.term if isinstance(term, Not) else Not(term)
        field = _chip_field(term) if term else FIELDS.get(token.field.lower(), "")
        return Clause(first.start, self.read_to, term, field)

    def group(self, bracket: Token, depth: int) -> Term | None:
        if depth > MAX_DEPTH:
            self.misreads.append(Misread(bracket.start, len(self.text), f"Brackets can go {MAX_DEPTH} deep."))
            self.ahead.clear()
            self.too_deep = True
            return None
        branches = self.branches(depth)
        if self.ahead:
            self.take()
            if not branches[0]:
                self.misreads.append(Misread(bracket.start, self.read_to, "These brackets are empty."))
        elif not self.too_deep:
            self.misreads.append(Misread(bracket.start, bracket.end, "This bracket is not closed."))
            self.close(")")
        return _joined(branches, bracket.start, self.read_to).term

    def term(self, token: Token) -> Term | None:
        def complain(message: str) -> None:
            self.misreads.append(Misread(token.start, token.end, message))

        if token.open_quote:
            complain("This quote is not closed.")
            self.close('"')
        if token.kind is Kind.FIELD:
            if term := field_term(token, self.index, complain):
                self.fields.add(FIELDS[token.field.lower()])
            return term
        words = unquoted(token.value) if token.kind is Kind.PHRASE else token.value.strip(",:")
        return words_term("words", words, self.index)


def _joined(branches: list[list[Clause]], start: int, end: int) -> Clause:
    understood = ([clause.term for clause in branch if clause.term] for branch in branches)
    terms = [terms[0] if len(terms) == 1 else AllOf(terms) for terms in understood if terms]
    alike = [term for term in terms if isinstance(term, OneOf)]
    term: Term | None
    if len(terms) < 2:
        term = terms[0] if terms else None
    elif len(alike) == len(terms) and len({one.field for one in alike}) == 1:
        # `c:red or c:blue` is `c:red,blue`, and lights the same chips.
        term = OneOf(alike[0].field, frozenset().union(*(one.values for one in alike)))
    else:
        term = AnyOf(terms)
    return Clause(start, end, term, _chip_field(term))


def _chip_field(term: Term | None) -> str:
    """No chips can say `-kw:blocker`: it also admits the cards with no keyword at all."""
    if isinstance(term, Not) and isinstance(term.term, OneOf) and term.term.field not in SEVERAL_A_CARD:
        return term.term.field
    return term.field if isinstance(term, OneOf) else ""
