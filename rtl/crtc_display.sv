// Display enable: the R1 and R6 borders, the half characters of types 0 and 2, and R8's skew.
module crtc_display (
  input  logic       clk_i,
  input  logic       rst_ni,
  input  logic [2:0] type_i,
  input  logic       char_en_i,
  input  logic [7:0] r0_i,
  input  logic [7:0] r1_i,
  input  logic [6:0] r6_i,
  input  logic [6:0] r6_was_i,
  input  logic [1:0] skew_i,
  input  logic [1:0] skew_was_i,
  input  logic       written_i,
  input  logic [7:0] c0_d_i,
  input  logic       line_end_i,
  input  logic       at_r1_i,
  input  logic       in_hsync_d_i,
  input  logic [6:0] c4_q_i,
  input  logic [6:0] c4_d_i,
  input  logic [4:0] c9_d_i,
  input  logic       first_line_i,
  input  logic       frame_end_i,
  output logic       r6_met_o,         // types 0 and 2: in this frame
  output logic       status_border_o,
  output logic [1:0] de_o,
  output logic [1:0] de_now_o
);
  logic h_display_q, v_display, v_display_q, r6_met_q, status_border_q;
  logic [3:0] history_q;  // before the skew: {two characters ago, one ago}
  logic [1:0] de_q;

  logic type0, type1, type2, asic, splits, has_skew;
  assign type0    = type_i == cpc_pkg::Hd6845s;
  assign type1    = type_i == cpc_pkg::Um6845r;
  assign type2    = type_i == cpc_pkg::Mc6845;
  assign asic     = cpc_pkg::is_asic(type_i);
  assign splits   = type0 || type2;  // can end the display in mid-character
  assign has_skew = type0 || asic;

  // A character's {odd byte, even byte}, before the skew.
  function automatic logic [1:0] shown(input logic display, input logic at_r0, input logic first_line);
    if (!display || (type1 && r6_i == 7'd0)) shown = 2'b00;  // 18.3.3
    // A line that misses R1 still ends in a byte of border (17.6.2).
    // With R6=0 the new frame and the border each win half of every character of the first line (18.3.2).
    else if (splits && (at_r0 || (r6_i == 7'd0 && first_line))) shown = 2'b01;
    else shown = 2'b11;
  endfunction

  // 19.2
  function automatic logic [1:0] skewed(input logic [1:0] skew, input logic [1:0] own, input logic [3:0] history);
    case (has_skew ? skew : 2'd0)
      2'd0:    skewed = own;
      2'd1:    skewed = history[1:0];
      2'd2:    skewed = history[3:2];
      default: skewed = 2'b00;
    endcase
  endfunction

  // This character. An ASIC's is settled before any write (17.5.2, 18.2.4).
  logic h_display;
  assign h_display = h_display_q && !at_r1_i;

  always_comb begin
    v_display = v_display_q;
    r6_met_o  = r6_met_q;
    de_now_o  = de_q;
    if (written_i && !asic) begin
      if (c4_q_i == r6_i && r6_i != r6_was_i) begin
        r6_met_o  = 1'b1;
        v_display = v_display_q && splits && first_line_i;  // 18.2.2, 18.2.3
      end
      // A shorter delay acts at once, and a longer one from the next character (19.2.5).
      de_now_o = skewed(skew_i == 2'd3 || skew_i < skew_was_i ? skew_i : skew_was_i,
                        shown(h_display && v_display, line_end_i, first_line_i), history_q);
    end
  end

  assign status_border_o = status_border_q;
  assign de_o            = de_q;

  // The next character.
  always_ff @(posedge clk_i or negedge rst_ni) begin : step
    logic h_display_d, v_display_d, r6_met_d, first_line_d;
    logic [3:0] history_d;

    if (!rst_ni) begin
      h_display_q     <= 1'b0;
      v_display_q     <= 1'b0;
      r6_met_q        <= 1'b0;
      status_border_q <= 1'b0;
      history_q       <= 4'd0;
      de_q            <= 2'd0;
    end else if (!char_en_i) begin
      de_q <= de_now_o;
    end else begin
      // HSYNC hides the line's start from type 2 (15.5.2). Type 0 does not take C0's overflow for one (17.1).
      h_display_d = h_display || (line_end_i ? !(type2 && in_hsync_d_i) : c0_d_i == 8'd0 && !type0);

      // The first line's fight is settled at C0=R1 (18.3.2).
      v_display_d  = frame_end_i || (v_display && !(splits && at_r1_i && r6_met_o && first_line_i));
      r6_met_d     = r6_met_o && !frame_end_i;
      first_line_d = c4_d_i == 7'd0 && c9_d_i == 5'd0;
      // An ASIC looks once a line (18.2.4). Type 1 heeds only a new match (18.2.3).
      if (c4_d_i == r6_i && (asic ? line_end_i : !(type1 && c4_q_i == r6_i))) begin
        r6_met_d    = 1'b1;
        v_display_d = v_display_d && splits && first_line_d;
      end

      // Delayed, the border at a line's end fills a whole character (19.2.4).
      history_d = {history_q[1:0], shown(h_display && v_display && !(type0 && line_end_i), 1'b0, first_line_i)};

      h_display_q <= h_display_d;
      v_display_q <= v_display_d;
      if (splits) r6_met_q <= r6_met_d;
      if (has_skew) history_q <= history_d;
      if (line_end_i) status_border_q <= !v_display_d;  // 21.3.3
      de_q <= skewed(skew_i, shown(h_display_d && c0_d_i != r1_i && v_display_d, c0_d_i == r0_i, first_line_d),
                     history_d);
    end
  end
endmodule
