package org.tiltwalk.cli.graph.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tiltwalk.cli.graph.input.Graphs.names;
import static org.tiltwalk.cli.graph.input.Graphs.show;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltwalk.cli.graph.input.edges.GraphFile;
import org.tiltwalk.cli.graph.input.options.WeightMeaning;

class EdgeListTest {
    private final Graphs plain = new Graphs("g.txt", "");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a b 1.5 / b c 2",
                "\uFEFF  a \t b  1.5\r\n\r\nb c 2  \r\n",
                "a b 1.5\rb c 2\r",
                "# it's, \"quoted / % too / a b 1.5 # first / b c 2",
                "a,b,1.5 / b,c,2",
                "a, b, 1.5 / b, c, 2",
                "a , b , 1.5 / b , c , 2",
                "# x,\"y / a,b,1.5, / ,,, / b,c,2,",
                "a;b;1,5 / b;c;2",
                "a b 1,5 / b c 2",
                "a\tb\t1.5 / b c 2",
                "a|b|1.5 / b|c|2",
                "\"a\",\"b\",\"1.5\" / \"b\",\"c\",\"2\"",
                "\"from\" \"to\" \"weight\" / \"a\" \"b\" 1.5 / \"b\" \"c\" 2",
                "u v J / a b 1.5 / b c 2",
                "My network / Source,Target,Weight / a,b,1.5 / b,c,2",
                "sep=; / first;second;weight / a;b;1,5 / b;c;2",
                "Export of edges,, / ,, / SOURCE,TARGET,WEIGHT / a,b,1.5 / b,c,2",
                ",source,target,weight / 0,a,b,1.5 / 1,b,c,2",
                ",x,y,w / 0,a,b,1.5 / 1,b,c,2",
                "Weight,Target,Source,Id / 1.5,b,a,7 / 2,c,b,8",
                "a b {'weight': 1.5} / b c {'colour': 'red', 'weight': 2}",
                "3 2 / a b 1.5 / b c 2"
            })
    void oneGraphInManySpellings(String text) {
        assertThat(show(plain.read(text))).isEqualTo("a>b=1.5 b>c=2.0");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "::", quoteCharacter = '`', textBlock = """
            10 2 1 / 2 1 2 / 1 10 3                    ::                            :: 10>2=1.0 2>1=2.0 1>10=3.0
            0 1 / 1 2 3 / 0 2 4                        ::                            :: 0>1=1.0 1>2=3.0 0>2=4.0
            0 1 7 / 1 2 / 0 2                          ::                            :: 0>1=7.0 1>2=1.0 0>2=1.0
            r 1 / 1 2                                  ::                            :: r>1 1>2
            a b / c d                                  ::                            :: a>b c>d
            007 7 / 7 7.0                              ::                            :: 007>7 7>7.0
            1\t2 0.5 / 2\t3 1                          ::                            :: 1>2=0.5 2>3=1.0
            1 2 0,5 / 2 3 1,5                          ::                            :: 1>2=0.5 2>3=1.5
            a b 0,5 / b c 1,5                          :: --decimal-comma            :: a>b=0.5 b>c=1.5
            New York,Los Angeles / Los Angeles,Salem   ::                            :: New York>Los Angeles Los Angeles>Salem
            "#tag",b / b,c                             ::                            :: #tag>b b>c
            0,0 0,1 / 0,1 1,1                          ::                            :: 0,0>0,1 0,1>1,1
            a b {} / b c {}                            ::                            :: a>b b>c
            3 2 / 0 1 / 1 2                            :: --header                   :: 0>1 1>2
            3 2 / 0 1 / 1 2                            :: --no-header                :: 3>2 0>1 1>2
            3 3 2 / 0 1 / 1 2                          ::                            :: 0>1 1>2
            one two / a b                              :: --header                   :: a>b
            s t 5 9 / t u 6 9                          :: --weight 3                 :: s>t=9.0 t>u=9.0
            s t 5 9 / t u 6 9                          :: --unweighted               :: s>t t>u
            from,to,km,year / a,b,5,2001               :: --weight KM                :: a>b=5.0
            from,to,id,km,note / a,b,1,5,new           :: --weight km                :: a>b=5.0
            \u00E9 b / b c / c e\u0301                  ::                            :: \u00E9>b b>c c>\u00E9
            5 a b / 6 b c                              :: --columns 1,2              :: a>b=5.0 b>c=6.0
            junk / a b                                 :: --skip-lines 1             :: a>b
            a b 2 / b c 3 / b a 2 / c c 1 / c b 3      :: --merge-reverse            :: a>b=2.0 b>c=3.0 c>c=1.0
            a b 2 / a b 3 / b a 3 / b a 2 / b c 1      :: --merge-reverse            :: a>b=2.0 a>b=3.0 b>c=1.0
            a b / b a                                  :: --multigraph               :: a>b b>a
            a b / b a / b c                            ::                            :: a>b b>a b>c
            """)
    void reads(String text, String options, String edges) {
        assertThat(show(new Graphs("g.txt", options).read(text))).isEqualTo(edges);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "::", quoteCharacter = '`', textBlock = """
            a b 1 / b c -2                  ::                  :: line 2: the weight '-2' is negative
            a b NaN / b c 2                 ::                  :: line 1: the weight 'NaN' is not a number
            a b 1 /  / b c inf              ::                  :: line 3: the weight 'inf' is not finite
            a b 1 / b c 1e-400              ::                  :: line 2: the weight '1e-400' is too small
            a,b,1 / b,c,                    ::                  :: line 2: the weight is missing
            from to weight / a b 1 / b c    ::                  :: line 3: the weight is missing
            a;b;1,234 / b;c;2               ::                  :: --decimal-comma
            a b 0,5 / b c 1,5               ::                  :: --separator whitespace
            a b / c                         ::                  :: line 2: an edge needs two vertices
            a,b / ,c                        ::                  :: line 2: an edge needs two vertices
            a,b / "b,c                      ::                  :: line 2
            0 1 1 0 / 1 0 0 1               ::                  :: line 2: has 4 cells
            1 -> 2                          ::                  :: '->' is not a vertex
            3 2 / 0 1 / 1 2                 ::                  :: --header or --no-header
            3 3 2 / 0 1 1 / 1 2 1           ::                  :: --header or --no-header
            3 3 / 0 1 1 / 1 2 1             ::                  :: do not match the 3 vertices and 2 edges
            a b w / b c 2                   ::                  :: --header or --no-header
            gene1,gene2 / abc,def           ::                  :: --header or --no-header
            source target / target sink     ::                  :: --header or --no-header
            from,to,km,year / a,b,5,2001    ::                  :: any of 'km', 'year'
            x y w / a b NA     / b c 1      ::                  :: line 2: the weight 'NA'
            a,b / #N/A,c                    ::                  :: line 2: #N/A
            a b / b a                       ::                  :: --merge-reverse
            a b 1 / b a 2                   :: --merge-reverse  :: line 2: the edge 'b' - 'a' has weight 2.0
            from,to,km / a,b,1              :: --weight miles   :: no column 'miles'
            2000000000 1 / 0 1 1            ::                  :: line 1: claims 2000000000 vertices
            % nothing                       ::                  :: has no edges
            graph [ / node [ id 1 ]         ::                  :: --input-format gml
            """)
    void refuses(String text, String options, String cause) {
        new Graphs("g.txt", options).refuses(text, "g.txt", cause);
    }

    @Test
    void integersAreInNumericOrderAndOtherNamesInOrderOfAppearance() {
        assertThat(names(plain.read("10 2 / 2 64 / 64 1"))).containsExactly("1", "2", "10", "64");
        assertThat(names(plain.read("10 -2 / -2 98765432109876543210 / 3 10")))
                .containsExactly("-2", "3", "10", "98765432109876543210");
        assertThat(names(plain.read("10 2 / 2 x / x 1"))).containsExactly("10", "2", "x", "1");
    }

    @Test
    void namesThatLookAlikeOrOutOfPlaceAreNoted() {
        plain.read("1 2.0 / 2 3.0");
        plain.read("Oslo b / b OSLO");
        plain.read("0 1 / 2 3 / 4 5 / 6 7 / 8 9 / 9 NaN");
        plain.read("0 1 / 1 root");
        assertThat(plain.notes)
                .containsExactly(
                        "g.txt: '2.0' and '2' are read as different vertices",
                        "g.txt: 'Oslo' and 'OSLO' are read as different vertices",
                        "g.txt: 'NaN' is read as a vertex, though every other name is a number");
    }

    @Test
    void aLineOfCountsAddsTheVerticesThatHaveNoEdge() {
        assertThat(names(plain.read("4 1 / 1 3 0.5"))).containsExactly("1", "2", "3", "4");
    }

    @Test
    void linesAndWeightsStayWithTheirEdgesPastThePreview() {
        String text = IntStream.range(0, 1000)
                .mapToObj(i -> "# note\n" + i + "," + (i + 1) + (i < 500 ? "" : "," + i))
                .collect(Collectors.joining("\n"));
        GraphFile graph = plain.read(text);
        for (int edge = 0; edge < 1000; edge++) {
            assertThat(graph.line(edge)).isEqualTo(2 * edge + 2);
            assertThat(graph.weights()[edge]).isEqualTo(edge < 500 ? 1 : edge);
        }
        assertThat(plain.notes).containsExactly("g.txt: 500 edges have no weight; 1 is used");
    }

    @Test
    void logWeightsAndCouplingsMayBeNegative() {
        assertThat(show(plain.reader("a b -3 / b c -inf / c d", WeightMeaning.LOG)
                        .directed()))
                .isEqualTo("a>b=-3.0 b>c=-Infinity c>d=0.0");
        assertThat(show(plain.reader("a b -3", WeightMeaning.SIGNED).undirected()))
                .isEqualTo("a>b=-3.0");
    }
}
